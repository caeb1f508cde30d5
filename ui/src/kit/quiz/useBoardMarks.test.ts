// @vitest-environment jsdom

import { act, renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import { useBoardMarks } from "./useBoardMarks";

function markedAtQuestionOne() {
  const { result, rerender } = renderHook(useBoardMarks, { initialProps: 1 });
  act(() => result.current.mark("correct", 7));
  return { marks: result, showQuestion: rerender };
}

test("marks go when someone else scores their question", () => {
  const { marks, showQuestion } = markedAtQuestionOne();
  expect(marks.current.marked.correct).toEqual([7]);
  showQuestion(2);
  expect(marks.current.marked.correct).toEqual([]);
});

test("marks for the next question stay when the board catches up, and go at an undo", async () => {
  const { marks, showQuestion } = markedAtQuestionOne();
  await act(async () => marks.current.enter(async () => true));
  act(() => marks.current.mark("correct", 8));
  showQuestion(2);
  expect(marks.current.marked.correct).toEqual([8]);
  showQuestion(1);
  expect(marks.current.marked.correct).toEqual([]);
});

test("refused marks come back only while their question is open", async () => {
  const { marks, showQuestion } = markedAtQuestionOne();
  await act(async () => marks.current.enter(async () => false));
  expect(marks.current.marked.correct).toEqual([7]);
  await act(async () => {
    marks.current.enter(async () => false);
    showQuestion(2);
  });
  expect(marks.current.marked.correct).toEqual([]);
});

import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { useFeed } from "./feed";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

function follow() {
  const asked = [];
  const watch = (seen) => new Promise((answer, refuse) => asked.push({ seen, answer, refuse }));
  const onCue = vi.fn();
  const { result } = renderHook(() => useFeed(watch, onCue));
  const answer = (question, sequence, frame, cues = []) =>
    act(async () => asked[question].answer({ sequence, now: 0, frame, cues }));
  return { asked, answer, onCue, result };
}

test("a window asks for what follows each update, and keeps its frame through a quiet one", async () => {
  const { asked, answer, onCue, result } = follow();
  await answer(0, 7, "first");
  await answer(1, 9, null, ["level"]);
  expect(asked.map(({ seen }) => seen)).toEqual([null, 7, 9]);
  expect(result.current).toEqual({ frame: "first", stale: false, failure: null });
  expect(onCue.mock.calls).toEqual([["level"]]);
});

test("after a silence it says so and starts again, and a late answer to the old question is dropped", async () => {
  const { asked, answer, result } = follow();
  await answer(0, 7, "first");
  act(() => void vi.advanceTimersByTime(6000));
  expect([result.current.stale, asked[2].seen]).toEqual([true, null]);

  await answer(2, 12, "newest");
  await answer(1, 8, "late");
  expect(result.current).toEqual({ frame: "newest", stale: false, failure: null });
  expect(asked.map(({ seen }) => seen)).toEqual([null, 7, null, 12]);
});

test("a refusal is shown until a later try is answered", async () => {
  const { asked, answer, result } = follow();
  const refusal = { failure: { code: "data_in_use" }, player_name: null };
  await act(async () => asked[0].refuse(refusal));
  expect(result.current.failure).toEqual(refusal);
  act(() => void vi.advanceTimersByTime(6000));
  await answer(1, 1, "first");
  expect(result.current).toEqual({ frame: "first", stale: false, failure: null });
});

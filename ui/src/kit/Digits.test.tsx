import { act, cleanup, render } from "@testing-library/react";
import { Profiler } from "react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Countdown } from "../bindings";
import { Digits } from "./Digits";
import { coreNow } from "./time";

beforeEach(() => {
  vi.useFakeTimers();
  document.elementFromPoint = () => null;
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const running = (seconds: number): Countdown => ({ kind: "running", until: coreNow() + seconds * 1000 });
const pass = (seconds: number) => act(() => vi.advanceTimersByTime(seconds * 1000 + 10));

function show(countdown: Countdown) {
  const onRender = vi.fn();
  const page = (countdown: Countdown) => (
    <Profiler id="digits" onRender={onRender}>
      <Digits countdown={countdown} ahead={0} />
    </Profiler>
  );
  const { container, rerender, unmount } = render(page(countdown));
  return { face: () => container.textContent, change: (to: Countdown) => rerender(page(to)), onRender, unmount };
}

test("the digits tick without a render, until the hours drop off", () => {
  const { face, onRender } = show(running(3602));
  pass(2);
  expect([face(), onRender.mock.calls.length]).toEqual(["1:00:00", 1]);
  pass(1);
  pass(60);
  expect([face(), onRender.mock.calls.length]).toEqual(["58:59", 2]);
});

test("a level that is started again shows its full length, though it was last rendered with it", () => {
  const { face, change } = show(running(600));
  pass(5);
  change(running(600));
  expect(face()).toBe("10:00");
});

test("a paused clock holds still, and one that is gone leaves no timer", () => {
  const { face, change, unmount } = show(running(600));
  change({ kind: "held", left: 90_000 });
  pass(5);
  expect(face()).toBe("01:30");
  change(running(90));
  pass(5);
  expect(face()).toBe("01:25");
  unmount();
  expect(vi.getTimerCount()).toBe(0);
});

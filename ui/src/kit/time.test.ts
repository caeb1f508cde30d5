import { afterEach, expect, test, vi } from "vitest";
import { clockFace, coreNow, synchronise, timeLeft, computerTime } from "./time";

afterEach(() => vi.useRealTimers());

test("the face shows a level's full length first and 00:01 last", () => {
  expect([480_000, 479_001, 479_000, 1, 0, 3_923_000].map(clockFace)).toEqual([
    "08:00",
    "08:00",
    "07:59",
    "00:01",
    "00:00",
    "1:05:23",
  ]);
});

test("a held countdown ignores the time, and a running one stops at zero", () => {
  expect(timeLeft({ kind: "held", left: 5 }, 1e12)).toBe(5);
  expect([900, 2000].map((now) => timeLeft({ kind: "running", until: 1000 }, now))).toEqual([100, 0]);
});

test("a late update does not set the clock back, but waking from sleep sets it forward", () => {
  vi.useFakeTimers();
  synchronise(1e12);
  vi.advanceTimersByTime(1100);
  synchronise(1e12 + 1000);
  expect(coreNow()).toBe(1e12 + 1100);
  synchronise(1e12 + 600_000);
  expect(coreNow()).toBe(1e12 + 600_000);
});

test("a change of the system time moves the time of day shown, and not the clock", () => {
  vi.useFakeTimers({ now: 2e12 });
  synchronise(2e12);
  vi.setSystemTime(2e12 - 3_600_000);
  expect(coreNow()).toBe(2e12);
  expect(computerTime(2e12 + 60_000, 0)).toBe(2e12 - 3_540_000);
});

import { expect, test } from "vitest";
import { phaseAt } from "./phase";

const level = (length: number, repeated = false) =>
  ({ length, repeated, left: { kind: "running", until: length } }) as const;

test("a level is fresh, then steady, then in its last minute", () => {
  const phases = [0, 9999, 10_000, 419_999, 420_000].map((now) => phaseAt(level(480_000), now));
  expect(phases).toEqual(["fresh", "fresh", "steady", "steady", "last_minute"]);
});

test("a one-minute level is announced before its last minute is", () => {
  expect([0, 10_000].map((now) => phaseAt(level(60_000), now))).toEqual(["fresh", "last_minute"]);
});

test("the last level beginning again is no news", () => {
  expect(phaseAt(level(480_000, true), 0)).toBe("steady");
});

test.each([480_000, 5000])("a clock that stands at %i makes no fuss", (left) => {
  expect(phaseAt({ length: 480_000, repeated: false, left: { kind: "held", left } }, 0)).toBe("steady");
});

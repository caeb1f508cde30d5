import { expect, test } from "vitest";
import { costToShow } from "./missCost";

test("a fatal miss shows its penalty, but not the score that it would leave", () => {
  const shown = (kind, misses_left) => costToShow({ next_miss: { kind, points: 4 }, misses_left }).kind;
  expect([0, 1, null].map((left) => shown("falls_to", left))).toEqual(["miss", "falls_to", "falls_to"]);
  expect(shown("penalty", 0)).toBe("penalty");
});

import { expect, test } from "vitest";
import { secondsOf } from "./timeBank";

test.each([
  [20_000, 5000, 15, 5],
  [5001, 5000, 1, 5],
  [5000, 5000, 0, 5],
  [1, 5000, 0, 1],
  [0, 5000, 0, 0],
  [22_300, 7300, 15, 8],
])("%i ms left with a bank of %i ms shows %i + %i", (left, held, base, bank) => {
  expect(secondsOf({ bank: held }, left)).toEqual({ base, bank });
});

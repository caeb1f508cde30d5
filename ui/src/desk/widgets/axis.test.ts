import { expect, test } from "vitest";
import { axisTicks } from "./axis";

test("the axis is round and holds every value", () => {
  expect(axisTicks(2464, 2540)).toEqual([2460, 2480, 2500, 2520, 2540]);
  expect(axisTicks(0, 4990)).toEqual([0, 2000, 4000, 6000]);
});

test("a rating that stays at the cap still has an axis", () => {
  expect(axisTicks(5000, 5000)).toEqual([5000, 5001]);
});

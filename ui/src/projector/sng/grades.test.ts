import { expect, test } from "vitest";
import { poolAt, rungsOf } from "./grades";

test("a symbol's rung spans its multipliers, and the rarest comes last", () => {
  const rungs = rungsOf([
    { multiplier: 2000, symbol: "star" },
    { multiplier: 400, symbol: "copper" },
    { multiplier: 250, symbol: "copper" },
  ]);
  expect(rungs).toEqual([
    { symbol: "copper", least: 250, most: 400 },
    { symbol: "star", least: 2000, most: 2000 },
  ]);
});

test("a pool is rounded down", () => expect(poolAt(101, 350)).toBe(353));

import { expect, test } from "vitest";
import type { ReelFace } from "../../bindings";
import { REEL_LANDING, REEL_SPIN } from "../../bindings";
import { cellsOf, LAST_CELL, positionAt, REACH, TICKS } from "./motion";

const table = (length: number): ReelFace[] =>
  Array.from({ length }, (_, row) => ({ multiplier: 250 + row, symbol: "copper" }));
const steps = (values: readonly number[]) => values.slice(1).map((value, index) => value - values[index]);
const rises = (values: number[]) => steps(values).every((step) => step > 0);

test("the reel rests on its first cell before the spin and on its last after it", () => {
  expect([-500, 0, REEL_SPIN, REEL_SPIN + 500].map(positionAt)).toEqual([0, 0, LAST_CELL, LAST_CELL]);
});

test("it starts fast, only ever slows, and arrives without a jolt", () => {
  const speeds = steps(Array.from({ length: 81 }, (_, tenth) => positionAt(100 * tenth))).map((step) => 10 * step);
  expect(speeds[0]).toBeGreaterThan(15);
  expect(rises(speeds.toReversed())).toBe(true);
  expect(speeds.at(-1)).toBeLessThan(0.05);
});

test("the last cell is out of view until the result has arrived, even 400 ms late", () => {
  expect(LAST_CELL - positionAt(REEL_SPIN - REEL_LANDING + 400)).toBeGreaterThan(REACH + 0.5);
});

test("a tick falls on each edge between cells, each later than the last by more", () => {
  TICKS.forEach((tick, cell) => expect(positionAt(tick)).toBeCloseTo(cell + 0.5));
  expect(rises(steps(TICKS))).toBe(true);
});

test.each([1, 2, 6, 9, 11, 12, 50])("a reel of %i faces carries them all", (length) => {
  const passing = cellsOf(table(length), 1_798_000_000_123, null).filter(({ cell }) => cell >= 0 && cell < LAST_CELL);
  expect(new Set(passing.map(({ face }) => face.multiplier)).size).toBe(length);
});

test("the result changes the last cell and no other", () => {
  const landing: ReelFace = { multiplier: 2000, symbol: "star" };
  const before = cellsOf(table(11), 77, null);
  const changed = cellsOf(table(11), 77, landing).filter(
    ({ face }, at) => face.multiplier !== before[at].face.multiplier,
  );
  expect(changed).toEqual([{ cell: LAST_CELL, face: landing }]);
});

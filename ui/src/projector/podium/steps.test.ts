import { expect, test } from "vitest";
import { dividePlacings, stepOrder } from "./steps";

function divide(places: number[], lastPaid: number) {
  const placings = places.map((place, id) => ({
    player: { id, name: "" },
    place,
    tied: false,
    prize: place <= lastPaid ? 1 : 0,
    award: null,
  }));
  const { steps, listed } = dividePlacings(placings);
  return [steps, listed].map((group) => group.map(({ place }) => place));
}

test("three stand on the podium, and only paid places are listed", () => {
  expect(divide([1, 2, 3, 4, 5, 6], 5)).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
  expect(divide([1, 2, 3, 4], 0)).toEqual([[1, 2, 3], []]);
});

test("a tie stands together, or is listed together when it is too large", () => {
  expect(divide([1, 2, 3, 3, 5], 5)).toEqual([[1, 2, 3, 3], [5]]);
  expect(divide([1, 2, 3, 3, 3, 3], 2)).toEqual([
    [1, 2],
    [3, 3, 3, 3],
  ]);
});

test("joint winners leave no steps, and only those who won something are listed under them", () => {
  expect(divide([1, 1, 3, 4], 3)).toEqual([[], [3]]);
  expect(divide([1, 1, 3, 4], 2)).toEqual([[], []]);
});

test("the winner stands between second and third", () => {
  expect([0, 1, 2].sort((a, b) => stepOrder(a) - stepOrder(b))).toEqual([1, 0, 2]);
});

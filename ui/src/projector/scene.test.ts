import { expect, test } from "vitest";
import { sceneToShow } from "./scene";

test.each([
  ["registering", "waiting", "waiting"],
  ["running", "break", "seat_draw"],
  ["completed", "podium", "podium"],
  ["cancelled", "cancelled", "cancelled"],
] as const)("asked for seats while %s, %s becomes %s", (status, scene, shown) => {
  expect(sceneToShow({ status, scene }, true)).toBe(shown);
  expect(sceneToShow({ status, scene }, false)).toBe(scene);
});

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

test("a tournament without names never shows a seat list", () => {
  expect(sceneToShow({ status: "starting", scene: "seat_draw" }, true, true)).toBe("waiting");
  expect(sceneToShow({ status: "running", scene: "clock" }, true, true)).toBe("clock");
});

import { expect, test } from "vitest";
import { keyLabel, seatOfKey } from "./seatKeys";

test("the number row is seats 1 to 13, and the letters follow", () => {
  const codes = ["Digit1", "Digit0", "Minus", "Equal", "IntlYen", "Backslash", "KeyQ", "KeyA", "KeyM", "Period"];
  expect(codes.map((code) => seatOfKey({ code, key: "Process" }))).toEqual([1, 10, 11, 12, 13, 13, 14, 24, 39, null]);
});

test("the number pad is seats 1 to 10", () => {
  expect(["Numpad1", "Numpad0", "NumpadAdd"].map((code) => seatOfKey({ code, key: "End" }))).toEqual([1, 10, null]);
});

test("the key that switches a Japanese IME does not score", () => {
  const keys = ["`", "~", "Dead", "Zenkaku", "Hankaku", "Process"];
  expect(keys.map((key) => seatOfKey({ code: "Backquote", key }))).toEqual([13, 13, 13, null, null, null]);
});

test("a tile names its key as a Japanese keyboard prints it", () => {
  expect([10, 12, 13, 14, 40].map((seat) => keyLabel(seat, "ja"))).toEqual(["0", "^", "¥", "Q", null]);
});

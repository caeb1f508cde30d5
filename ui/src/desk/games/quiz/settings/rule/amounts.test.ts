import { expect, test } from "vitest";

import { readAmount, typedOf } from "./amounts";

test("a number or a list reads back as it is written", () => {
  const amounts = [
    -2,
    { list: [1, 2], by: "misses" as const, rising: false },
    { list: [1], by: "misses" as const, rising: true },
  ];
  expect(amounts.map((amount) => readAmount(typedOf(amount), "misses"))).toEqual(amounts);
});

test("full-width text is taken, and anything else is not", () => {
  expect(readAmount("１、ー２...", "correct")).toEqual({ list: [1, -2], by: "correct", rising: true });
  expect(["", "…", "1.5", "1, x"].map((typed) => readAmount(typed, "misses"))).toEqual([null, null, null, null]);
});

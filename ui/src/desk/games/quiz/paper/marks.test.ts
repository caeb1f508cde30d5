import { expect, test } from "vitest";
import { readMark } from "./marks";

const read = (score: string, tie_break: string) =>
  readMark({ score, tie_break, tie_break_2: "", tie_break_3: "" }, { group: ",", decimal: "." });

test("marks may be negative, grouped or full-width", () => {
  expect(read("４２", "1,200")).toMatchObject({ mark: { score: 42, tie_break: 1200 } });
  expect(read("ー３", "")).toMatchObject({ mark: { score: -3, tie_break: null } });
  expect(read("0", "-0")).toMatchObject({ mark: { score: 0, tie_break: 0 } });
  expect(read(" ", "")).toEqual({ mark: null });
});

test("a tie-break may have decimals, up to 15 digits in all", () => {
  const tieBreaks = ["3,776.12", "-0.5", "３．１４１５９２６５３５８９７９", "3.141592653589793"].map((typed) =>
    read("1", typed),
  );
  expect(tieBreaks).toMatchObject([
    ...[3776.12, -0.5, 3.14159265358979].map((tie_break) => ({ mark: { score: 1, tie_break } })),
    { invalid: "tie_break" },
  ]);
});

test("the cell at fault is named", () => {
  expect([read("4.5", ""), read("", "7"), read("-", ""), read("4", "x")]).toEqual(
    ["score", "score", "score", "tie_break"].map((invalid) => ({ invalid })),
  );
});

import { expect, test } from "vitest";
import { arrange, scoringShapes } from "./arrangement";

const SCORING = scoringShapes(false, 2);

const WIDE = { width: 172, height: 72 };
const NARROW = { width: 62, height: 70 };
const field = (count: number, ...names: string[]) =>
  Array.from({ length: count }, (_, seat) => names[seat % names.length] ?? "");

test("up to 48 players of either script are on one page, inside the stage, in figures that can be read", () => {
  for (const name of ["佐藤 太郎", "Alice Smith"]) {
    for (let count = 1; count <= 48; count++) {
      const { pages, columns, cell, gap, figure, upright } = arrange(field(count, name), WIDE, SCORING);
      expect({ pages, upright }).toEqual({ pages: 1, upright: name !== "Alice Smith" });
      expect(columns * (cell.width + gap) - gap).toBeLessThan(WIDE.width + 0.01);
      expect(Math.ceil(count / columns) * (cell.height + gap) - gap).toBeLessThan(WIDE.height + 0.01);
      expect(figure).toBeGreaterThan(2.3);
    }
  }
});

test("twelve Japanese names stand side by side", () => {
  expect(arrange(field(12, "佐藤 太郎"), WIDE, SCORING).columns).toBe(12);
});

test("a Latin name among narrow columns is as wide as the others", () => {
  const names = [...field(11, "佐藤 太郎"), "Alice Smith"];
  expect(arrange(names, WIDE, SCORING)).toMatchObject({ upright: true, columns: 12 });
});

test("a crowd of both scripts is all set horizontally", () => {
  expect(arrange(field(48, "佐藤 太郎", "Alice Smith"), WIDE, SCORING).upright).toBe(false);
});

test("a larger field, or a narrow pane, is shared evenly between pages", () => {
  expect(arrange(field(50, "Alice Smith"), WIDE, SCORING)).toMatchObject({ pages: 2, perPage: 25 });
  expect(arrange(field(48, "Alice Smith"), NARROW, SCORING)).toMatchObject({ pages: 3, perPage: 16 });
});

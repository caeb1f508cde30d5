import { expect, test } from "vitest";
import { intoColumns, layOut, paginate } from "./layout";

const box = { width: 40, height: 16 };
const cell = { minWidth: 10, height: 1.5, headingHeight: 1, largestScale: 1.5 };

test("pages are filled evenly", () => {
  expect(paginate(11, 10)).toEqual({ pages: 2, perPage: 6 });
  expect(paginate(0, 10).pages).toBe(1);
});

test("a short list grows, and a long one shrinks before it turns pages", () => {
  expect(layOut(6, box, cell)).toMatchObject({ scale: 1.5, pages: 1 });
  expect(layOut(40, box, cell)).toMatchObject({ scale: 1, pages: 1, columns: 4 });
  expect(layOut(41, box, cell).pages).toBe(2);
});

test("everyone is on some page, and no page is taller than its box", () => {
  for (const total of [...Array(200).keys(), 25_000]) {
    const { pages, perPage, columns, rowHeight, scale } = layOut(total, box, cell);
    expect(pages * perPage).toBeGreaterThanOrEqual(total);
    expect((pages - 1) * perPage).toBeLessThan(Math.max(total, 1));
    expect((Math.ceil(perPage / columns) * rowHeight + cell.headingHeight) * scale).toBeLessThan(box.height + 1e-9);
  }
});

test("a list is read down each column", () => {
  expect(intoColumns([1, 2, 3, 4, 5], 2)).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
});

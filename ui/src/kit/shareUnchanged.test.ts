import { expect, test } from "vitest";
import { shareUnchanged } from "./shareUnchanged";

const pageOf = (...names: string[]) => ({ total: names.length, rows: names.map((name) => ({ player: { name } })) });

test("an equal reply gives the earlier one", () => {
  const before = pageOf("Aoi", "Ren");
  expect(shareUnchanged(before, pageOf("Aoi", "Ren"))).toBe(before);
});

test("the reply itself takes the rows that have not changed, and the earlier one is left alone", () => {
  const [before, reply] = [pageOf("Aoi", "Ren"), pageOf("Aoi", "Mio")];
  expect(shareUnchanged(before, reply)).toBe(reply);
  expect(reply.rows[0]).toBe(before.rows[0]);
  expect([before, reply]).toEqual([pageOf("Aoi", "Ren"), pageOf("Aoi", "Mio")]);
});

test("whatever came before, the value is the reply's", () => {
  const values = () => [
    ...[null, undefined, 0, "", [], {}, [1], { 0: 1 }, [1, 2], [[1], [2]], [[2], [1]]],
    ...[{ a: 1 }, { b: 1 }, { a: 1, b: 1 }, { a: null }, { a: undefined }, { b: undefined }, { a: {} }, { a: [] }],
    ...[new Date(1), new Date(2), new Map([[1, 1]]), new Map([[2, 2]])],
  ];
  for (const before of values()) {
    expect(values().map((reply) => shareUnchanged(before, reply))).toStrictEqual(values());
  }
});

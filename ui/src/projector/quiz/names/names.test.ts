import { expect, test } from "vitest";
import { billingOf, fullWidth, isJapanese } from "./script";
import { prepare, set } from "./typesetting";

test("a name's script is that of most of its letters", () => {
  const japanese = ["髙橋 葵", "𠮷田", "ルーシー・リー", "ｻﾄｳ", "DJ太郎", "佐々木 2"];
  const others = ["Alice Smith", "Alexander 王", "김민준", "42", "A・B", ""];
  expect([...japanese, ...others].filter(isJapanese)).toEqual(japanese);
});

test("what tells namesakes apart is set beside the name, and a name's own brackets are not", () => {
  const billing = (name: string, affiliation: string) => billingOf({ person: { id: 12, name }, affiliation });
  expect(billing("林 葵 (Oxford)", "Oxford")).toEqual({ name: "林 葵", note: "Oxford", isNamesake: true });
  expect(billing("林 葵 #12", "Oxford")).toEqual({ name: "林 葵", note: "#12", isNamesake: true });
  expect(billing("Al (Jr)", "Oxford")).toEqual({ name: "Al (Jr)", note: "Oxford", isNamesake: false });
});

test("a vertical line is made of full-width letters", () => {
  expect(fullWidth("DJ ｶﾞｸ(2)")).toBe("ＤＪ ガク（２）");
});

test("an ordinary Japanese name keeps to one column however wide its tile, and a long one does not", () => {
  const area = { width: 40, height: 20 };
  expect(set(prepare("長谷川 さくら", true), area).lines).toEqual(["長谷川 さくら"]);
  expect(set(prepare("寿限無".repeat(10), true), area).lines).toHaveLength(3);
});

test("a Latin name breaks between its words", () => {
  expect(set(prepare("Charlotte Nguyen", false), { width: 20, height: 40 }).lines).toEqual(["Charlotte", "Nguyen"]);
  expect(set(prepare("Charlotte Nguyen", false), { width: 40, height: 6 }).lines).toEqual(["Charlotte Nguyen"]);
});

test("only a word that is too long is ever parted, and not the words beside it", () => {
  const lines = (name: string) => set(prepare(name, false), { width: 10, height: 40 }).lines;
  expect(lines("Maximiliana Featherstonehaugh")).toEqual(["Maximiliana", "Featherstonehaugh"]);
  expect(lines("Maximiliana Featherstonehaughworth")[0]).toMatch(/^Maximiliana/);
});

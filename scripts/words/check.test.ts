import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize } from "@fluent/syntax";
import { expect, test } from "vitest";
import { LOCALES, readCatalogues } from "./catalogues";
import { faultsOf } from "./check";

const read = (language: string) => readCatalogues(join(LOCALES, language));
const folders = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory());

test.each(folders.map(({ name }) => name))("%s has every message, with the arguments that it is given", (language) => {
  expect(Intl.getCanonicalLocales(language)).toEqual([language]);
  expect(faultsOf(read(language), read("en"))).toEqual([]);
});

/** Of other programs and formats, which no language translates. */
const NAMES = /The Tournament Director|Score Watcher|Ogg Vorbis/g;

test("no English sentence is left standing in the Japanese catalogues", () => {
  const lines = [...read("ja")].flatMap(([file, it]) => (file === "language" ? [] : serialize(it, {}).split("\n")));
  const isEnglish = (line: string) => /[a-z]{2,} [a-z]{2,}/i.test(line.replace(NAMES, ""));
  expect(lines.filter((line) => !line.startsWith("#") && isEnglish(line))).toEqual([]);
});

const ENGLISH = `
out = { $name } is out in { ORDINAL($place) }
winner = { $count ->
    [one] Winner
   *[other] Winners
  }
`;
const faultsIn = (text: string) => faultsOf(new Map([["a", parse(text, {})]]), new Map([["a", parse(ENGLISH, {})]]));

test("a language may show a number in its own way, and do without a plural", () => {
  expect(faultsIn("out = { NUMBER($place) }: { $name }\nwinner = W")).toEqual([]);
});

test.each([
  ["", "a.out: is missing"],
  ["out =", "a.ftl cannot be read at: out ="],
  ["out = { $nmae } { ORDINAL($place) }", "a.out: is given no $nmae"],
  ["out = { ORDINAL($place) }", "a.out: leaves out $name"],
  ["out = { $name } { $place }", "a.out: uses $place as string, but it is number"],
  ["out = { $name } { PLACE($place) }", "a.out: there is no function PLACE"],
  ["out = { $name } { MONEY($place) }", "a.out: MONEY takes Money, Currency"],
  ["out = { NUMBER($place) ->\n *[other] { $name }\n }", "a.out: a variant is chosen by a bare number or ORDINAL_FORM"],
  ["out = { winner }", "a.out: a message cannot hold another, but it can hold a term of its own file"],
  ["winner = again", "a.winner: is there twice"],
  ["loser = L", "a.loser: is not in English"],
])("%j is a fault", (text, fault) => {
  expect(faultsIn(`winner = W\n${text}`)).toContain(fault);
});

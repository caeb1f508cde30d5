import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CURRENCY_DECIMALS } from "../../bindings";
import { LANGUAGES } from "./catalogues";
import { nearestLanguage, traitsOf } from "./languages";

const CURRENCIES = CURRENCY_DECIMALS.map(([code]) => code);

test("the folders are the languages, each under its own name", () => {
  expect(LANGUAGES.map((language) => traitsOf(language).name)).toEqual(expect.arrayContaining(["English", "日本語"]));
});

test.each(LANGUAGES)("%s makes only choices that the program knows", (language) => {
  const { currency, paper, keyboard, font, characters, demoCurrency } = traitsOf(language);
  expect([...CURRENCIES, "auto"]).toContain(currency);
  expect(CURRENCIES).toContain(demoCurrency);
  expect(["a4", "letter", "auto"]).toContain(paper);
  expect(["us", "jis", "auto"]).toContain(keyboard);
  expect(["narrow", "wide"]).toContain(characters);
  if (font) expect(readFileSync(`${import.meta.dirname}/../fonts.css`, "utf8")).toContain(`font-family: "${font}"`);
});

test("the system gets the nearest language that there is", () => {
  const nearest = (tag: string) => nearestLanguage(new Intl.Locale(tag), ["en", "ja", "pt", "pt-BR", "zh-TW"]);
  expect(["ja-JP", "pt-BR", "pt-PT", "zh-HK", "de-DE"].map(nearest)).toEqual(["ja", "pt-BR", "pt", "zh-TW", "en"]);
});

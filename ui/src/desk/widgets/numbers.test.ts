import { expect, test } from "vitest";
import { notationOf, parseAmount, withoutCurrency } from "./numbers";

const notation = (tag) => notationOf((value) => value.toLocaleString(tag));
const cents = (typed, tag = "en") => parseAmount(typed, 2, 15, notation(tag));

test("amounts as people type them", () => {
  expect(["50", " 12.5 ", "1,200.05", "１２００", ".5", "19.99"].map((it) => cents(it))).toEqual([
    5000, 1250, 120005, 120000, 50, 1999,
  ]);
  expect([cents("1.200,50", "de"), cents("1 200,5", "en-FI"), cents("12,00,000", "en-IN")]).toEqual([
    120050, 120050, 120000000,
  ]);
});

test("a region's separators are taken as a keyboard types them", () => {
  expect([cents("12,50", "de-DE"), cents("1'200.50", "de-CH"), cents("1 200,50", "fr-FR")]).toEqual([
    1250, 120050, 120050,
  ]);
  expect(cents("12.50", "de-DE")).toBeNull();
});

test("what is ambiguous or not a plain number is not guessed at", () => {
  for (const typed of ["12,50", "1.005", "1.2.3", "-5", "1e3", "$5", "", ".", "9".repeat(14)]) {
    expect(cents(typed), typed).toBeNull();
  }
  expect(parseAmount("1.5", 0, 9, notation("en"))).toBeNull();
});

test("an amount may carry its own currency's sign, and no other's", () => {
  const typed = [
    ["$20", "USD"],
    ["20 €", "EUR"],
    ["eur 20", "EUR"],
    ["CA$20", "CAD"],
    ["20円", "JPY"],
    ["￥２０", "JPY"],
  ];
  expect(typed.map(([text, currency]) => cents(withoutCurrency(text, currency)))).toEqual(Array(6).fill(2000));
  for (const text of ["€20", "-$20", "$20k"]) expect(cents(withoutCurrency(text, "USD")), text).toBeNull();
});

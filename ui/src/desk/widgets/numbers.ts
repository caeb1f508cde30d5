// Reading a typed number. Amounts are whole minor units, so no float ever touches money.

import { LANGUAGES } from "../../kit/words/catalogues";

export interface Notation {
  group: string;
  decimal: string;
}

/** Full-width digits become plain ones, and the thin spaces and apostrophes between thousands those of a keyboard. */
const asTyped = (text: string) => text.normalize("NFKC").replaceAll("’", "'");

/** From how a locale writes 1234567.5. */
export function notationOf(format: (value: number) => string): Notation {
  const [group = ",", ...rest] = asTyped(format(1234567.5)).match(/\D/g) ?? [];
  return { group, decimal: rest.at(-1) ?? "." };
}

/**
 * `null` unless it is a plain number of at most `maxDigits` in minor units. Thousands separators must be where they
 * belong, so that "12,50" is never taken for 1,250.
 */
export function parseAmount(typed: string, decimals: number, maxDigits: number, notation: Notation): number | null {
  const [whole = "", fraction = "", ...extra] = asTyped(typed).trim().split(notation.decimal);
  const groups = whole.split(notation.group);
  const grouped = groups.length === 1 || /^\d{1,3}(,\d{2,3})*,\d{3}$/.test(groups.join(","));
  const digits = groups.join("") + fraction.padEnd(decimals, "0");
  const isPlain = /^\d+$/.test(digits) && whole + fraction !== "" && extra.length === 0 && fraction.length <= decimals;
  return isPlain && grouped && Number(digits) < 10 ** maxDigits ? Number(digits) : null;
}

/** Reads a sign, and leaves the rest to `parseSize`. A Japanese IME gives a long vowel mark for the minus key. */
export function parseSigned(typed: string, parseSize: (digits: string) => number | null): number | null {
  const [, sign = "+", digits = ""] = /^([-−ー+])?(.*)$/s.exec(typed.normalize("NFKC").trim()) ?? [];
  const size = parseSize(digits);
  return size && (sign === "+" ? size : -size);
}

/** Takes a currency's sign or code off either end of an amount, as in "$20", "20 €" or "1000円". */
export function withoutCurrency(typed: string, currency: string): string {
  const signIn = (locale: string, currencyDisplay: Intl.NumberFormatOptions["currencyDisplay"]) =>
    new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay })
      .formatToParts(1)
      .find(({ type }) => type === "currency")?.value ?? currency;
  const plain = (text: string) => text.normalize("NFKC").trim().toUpperCase();
  const signsIn = (language: string) => (["symbol", "narrowSymbol", "name"] as const).map((it) => signIn(language, it));
  const [, before = "", amount = "", after = ""] = /^([^\d.,]*)(.*?)([^\d.,]*)$/.exec(plain(typed)) ?? [];
  const sign = (before + after).trim();
  return sign !== "" && [currency, ...LANGUAGES.flatMap(signsIn)].map(plain).includes(sign) ? amount : typed;
}

// Numbers, money and dates as a locale writes them. The locale need not be that of the language around them.

import { CURRENCY_DECIMALS } from "../../bindings";
import type { Blinds, Currency, Language, Money } from "../../bindings";
import { datesLocale } from "./languages";
import { lazily } from "./lazily";

export function decimalsOf(currency: Currency): number {
  return CURRENCY_DECIMALS.find(([code]) => code === currency)?.[1] ?? 0;
}

export function makeFigures(tag: string, language: Language) {
  const numbers = lazily(() => new Intl.NumberFormat(tag));
  const twoDecimals = lazily(() => new Intl.NumberFormat(tag, { minimumFractionDigits: 2 }));
  const exactNumbers = lazily(() => new Intl.NumberFormat(tag, { maximumSignificantDigits: 15 }));
  const dateFormat = (options: Intl.DateTimeFormatOptions) =>
    lazily(() => new Intl.DateTimeFormat(datesLocale(language, tag), options));
  const times = dateFormat({ timeStyle: "short" });
  const exactTimes = dateFormat({ timeStyle: "medium" });
  const dates = dateFormat({ dateStyle: "medium", timeStyle: "short" });
  const moneyFormats = new Map<string, Intl.NumberFormat>();
  const number = (value: number) => numbers().format(value);

  /** Whole amounts go without decimals. */
  function money(amount: Money, currency: Currency): string {
    if (currency === "POINTS") return number(amount);
    const unit = 10 ** decimalsOf(currency);
    const digits = amount % unit === 0 ? 0 : decimalsOf(currency);
    const options = { currency, minimumFractionDigits: digits, maximumFractionDigits: digits };
    const format =
      moneyFormats.get(`${currency}${digits}`) ?? new Intl.NumberFormat(tag, { style: "currency", ...options });
    moneyFormats.set(`${currency}${digits}`, format);
    // The full-width yen sign of the Japanese locale is not in the figures' font.
    return format.format(amount / unit).replace("￥", "¥");
  }

  return {
    number,
    money,
    /** With all its decimals. */
    exact: (value: number) => exactNumbers().format(value),
    /** From hundredths. */
    multiplier: (hundredths: number) => `${number(hundredths / 100)}×`,
    /** A season's points, from hundredths. A column that has fractions keeps its zeros, to line up. */
    points: (hundredths: number, hasFractions: boolean) =>
      (hasFractions ? twoDecimals : numbers)().format(hundredths / 100),
    /** A quiz's score, with the same minus sign as on its tiles. */
    score: (points: number) => number(points).replace("-", "−"),
    /** A change of rating, always with its sign. */
    signed: (change: number) => (change === 0 ? "±0" : `${change > 0 ? "+" : "−"}${number(Math.abs(change))}`),
    /** In a game without blinds, its limits or else its bring-in. */
    blinds: ({
      small_blind,
      big_blind,
      limits,
      bring_in,
    }: Pick<Blinds, "small_blind" | "big_blind"> & Partial<Blinds>) => {
      const bets = big_blind > 0 ? [small_blind, big_blind] : limits ? [limits.small_bet, limits.big_bet] : [bring_in];
      return bets.map((bet) => number(bet ?? 0)).join(" / ");
    },
    timeOfDay: (at: number) => times().format(at),
    exactTime: (at: number) => exactTimes().format(at),
    dateAndTime: (at: number) => dates().format(at),
  };
}

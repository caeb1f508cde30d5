// Words and figures in the chosen language.

import { createContext, useContext } from "react";
import { CURRENCY_DECIMALS } from "../bindings";
import type { Award, Blinds, Currency, FloorView, Language, Money, Seat, Span } from "../bindings";
import { findMessage } from "../locales";
import type { MessageKey } from "../locales";

export type Facts = Record<string, string | number>;

export type TableNames = Readonly<FloorView["table_names"]>;

/** A formatter takes time and memory to make, and a window may never use it. */
function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const englishOrdinals = lazily(() => new Intl.PluralRules("en", { type: "ordinal" }));
const ORDINAL_KEYS: Partial<Record<Intl.LDMLPluralRule, MessageKey>> = {
  one: "common.ordinal_first",
  two: "common.ordinal_second",
  few: "common.ordinal_third",
};

export function decimalsOf(currency: Currency): number {
  return CURRENCY_DECIMALS.find(([code]) => code === currency)?.[1] ?? 0;
}

/** The system's locale. Linux may report "C", which `Intl` refuses. */
export function systemLocale(): Intl.Locale {
  try {
    return new Intl.Locale(navigator.language);
  } catch {
    return new Intl.Locale("en");
  }
}

export function systemLanguage(): Language {
  return systemLocale().language === "ja" ? "ja" : "en";
}

/** `tag` decides how numbers and dates are written: by default the system's locale, if it is of this language. */
export function makeLocale(
  language: Language,
  tag = systemLocale().language === language ? systemLocale().baseName : language,
) {
  const numbers = lazily(() => new Intl.NumberFormat(tag));
  const twoDecimals = lazily(() => new Intl.NumberFormat(tag, { minimumFractionDigits: 2 }));
  const exactNumbers = lazily(() => new Intl.NumberFormat(tag, { maximumSignificantDigits: 15 }));
  const times = lazily(() => new Intl.DateTimeFormat(tag, { timeStyle: "short" }));
  const exactTimes = lazily(() => new Intl.DateTimeFormat(tag, { timeStyle: "medium" }));
  const dates = lazily(() => new Intl.DateTimeFormat(tag, { dateStyle: "medium", timeStyle: "short" }));
  const moneyFormats = new Map<string, Intl.NumberFormat>();
  const number = (value: number) => numbers().format(value);

  /** Fills each `{fact}`. When `count` is 1, a message ending in `_one` is used if there is one. */
  function t(key: MessageKey, facts: Facts = {}): string {
    const singular = facts.count === 1 ? findMessage(language, `${key}_one`) : undefined;
    return (singular ?? findMessage(language, key) ?? key).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const fact = facts[name] ?? placeholder;
      return typeof fact === "number" ? number(fact) : fact;
    });
  }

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

  function ordinal(n: number): string {
    return t(ORDINAL_KEYS[englishOrdinals().select(n)] ?? "common.ordinal_other", { n });
  }

  function duration(span: Span): string {
    const total = Math.round(span / 1000);
    const parts = { hours: Math.floor(total / 3600), minutes: Math.floor(total / 60) % 60, seconds: total % 60 };
    if (parts.hours > 0) return t("common.hours_minutes", parts);
    if (parts.minutes === 0) return t("common.seconds", parts);
    return t(parts.seconds === 0 ? "common.minutes" : "common.minutes_seconds", parts);
  }

  /** A table that has a name goes by it alone. A table's number is a label, and takes no thousands separator. */
  function table(table: number, names: TableNames = []): string {
    return names.find(([named]) => named === table)?.[1] ?? t("common.table", { table: String(table) });
  }

  function award(award: Award): string {
    if (award.kind === "points") return t("common.points", { count: award.points });
    return award.kind === "tickets" ? t("common.tickets", { count: award.tickets }) : award.text;
  }

  return {
    language,
    t,
    number,
    /** With all its decimals. */
    exact: (value: number) => exactNumbers().format(value),
    money,
    ordinal,
    duration,
    table,
    award,
    place: ({ place, tied }: { place: number; tied: boolean }) =>
      tied ? t("common.tied", { place: ordinal(place) }) : ordinal(place),
    /** From hundredths. */
    multiplier: (hundredths: number) => `${number(hundredths / 100)}×`,
    /** A season's, from hundredths. A column that has fractions keeps its zeros, to line up. */
    points: (hundredths: number, hasFractions: boolean) =>
      (hasFractions ? twoDecimals : numbers)().format(hundredths / 100),
    /** A change of rating, always with its sign. */
    signed: (change: number) => (change === 0 ? "±0" : `${change > 0 ? "+" : "−"}${number(Math.abs(change))}`),
    seat: (at: Seat, names?: TableNames) => t("common.seat", { table: table(at.table, names), seat: at.seat }),
    blinds: ({ small_blind, big_blind }: Blinds) => `${number(small_blind)} / ${number(big_blind)}`,
    timeOfDay: (at: number) => times().format(at),
    exactTime: (at: number) => exactTimes().format(at),
    dateAndTime: (at: number) => dates().format(at),
  };
}

export type Locale = ReturnType<typeof makeLocale>;

export const LocaleContext = createContext(makeLocale("en", "en"));

export function useLocale(): Locale {
  return useContext(LocaleContext);
}

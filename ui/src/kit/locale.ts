// A language's messages, and the functions that they can call. The crate gyoji-words does the same for sheets.

import { createContext, useContext } from "react";
import type { Award, FloorView, Language, Seat, Setting, Span } from "../bindings";
import { openCatalogues } from "./words/catalogues";
import { makeFigures } from "./words/figures";
import type { FactsOf, Functions, Label, MessageKey } from "./words/keys";
import { traitsOf } from "./words/languages";
import { lazily } from "./words/lazily";

export { decimalsOf } from "./words/figures";

export type TableNames = Readonly<FloorView["table_names"]>;

interface Translate {
  (key: Label): string;
  /** Text among the facts is put in as it is, whatever it holds. */
  <Key extends MessageKey>(key: Key, facts: FactsOf<Key>): string;
}

/** `language` decides the words and their plurals, and `tag` how numbers and dates are written. */
export function makeLocale(language: Language, tag = language, tableNames: TableNames = []) {
  const figures = makeFigures(tag, language);
  const ordinalRules = lazily(() => new Intl.PluralRules(language, { type: "ordinal" }));

  const ordinal = (number: number) => t("common.ordinal", { number });
  const list = (items: readonly string[]) => items.join(t("record.comma"));
  const phrases = (parts: readonly string[]) => parts.join(t("common.between_phrases"));
  const setting = (setting: Setting) => t(`settings.${setting}`);
  const nameOfTable = (table: number) => tableNames.find(([named]) => named === table)?.[1];
  /** A named table is called by its name, without its number. */
  const table = (table: number) => nameOfTable(table) ?? t("common.table", { table });
  const seat = (at: Seat) => t("common.seat", { table: table(at.table), seat: at.seat });

  function shortSeat({ table, seat }: Seat): string {
    const name = nameOfTable(table);
    return t(name === undefined ? "desk.seat_short" : "floor.seat_short", { table: name ?? String(table), seat });
  }

  /** To the nearest second, or to the minute from an hour up. */
  function duration(span: Span): string {
    const total = Math.round(span / 1000);
    const parts = { hours: Math.floor(total / 3600), minutes: Math.floor(total / 60) % 60, seconds: total % 60 };
    if (parts.hours > 0) return t("common.hours_minutes", parts);
    if (parts.minutes === 0) return t("common.seconds", parts);
    return t(parts.seconds === 0 ? "common.minutes" : "common.minutes_seconds", parts);
  }

  function award(award: Award): string {
    if (award.kind === "points") return t("common.points", { count: award.points });
    return award.kind === "tickets" ? t("common.tickets", { count: award.tickets }) : award.text;
  }

  const functions: Functions = {
    NUMBER: figures.number,
    DIGITS: String,
    ORDINAL: ordinal,
    ORDINAL_FORM: (number) => ordinalRules().select(number),
    MONEY: figures.money,
    MULTIPLIER: figures.multiplier,
    DURATION: duration,
    DATETIME: figures.dateAndTime,
    PERSON: ({ name }) => name,
    SEAT: seat,
    SETTING: setting,
    SETTINGS: (settings) => list(settings.map(setting)),
    REASON: (reason) => t(`common.reason_${reason}`),
  };
  const sayByKey = openCatalogues(language, functions);
  const t: Translate = sayByKey;

  return {
    ...figures,
    language,
    tag,
    traits: traitsOf(language),
    t,
    /** As `t`, unchecked. It is for the core's codes, which wording.ts checks all at once. */
    sayByKey,
    list,
    phrases,
    ordinal,
    duration,
    table,
    seat,
    shortSeat,
    award,
    place: ({ place, tied }: { place: number; tied: boolean }) => (tied ? t("common.tied", { place }) : ordinal(place)),
  };
}

export type Locale = ReturnType<typeof makeLocale>;

export const LocaleContext = createContext(makeLocale("en", "en"));

export function useLocale(): Locale {
  return useContext(LocaleContext);
}

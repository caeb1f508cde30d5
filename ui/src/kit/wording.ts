// The core sends codes and facts. Here they become sentences.

import type { Currency, Explained, Happening, MoveReason, Person, Seat, Setting, Story } from "../bindings";
import type { Facts, Locale } from "./locale";

/** Numbers that are labels, and take no thousands separator. */
const LABELS = new Set(["table", "game", "id", "line", "list_line", "other_line", "row"]);

/** A fact's name says what kind of thing it is. */
function wordFact(name: string, value: unknown, locale: Locale, currency: Currency): string | number {
  if (typeof value === "number") {
    if (name.endsWith("amount")) return locale.money(value, currency);
    if (name.endsWith("multiplier")) return locale.multiplier(value);
    if (name === "place") return locale.ordinal(value);
    if (name === "span") return locale.duration(value);
    if (name === "at") return locale.dateAndTime(value);
    return LABELS.has(name) ? String(value) : value;
  }
  if (name === "player" || name === "other") return (value as Person).name;
  if (name === "seat") return locale.seat(value as Seat);
  if (name === "reason") return locale.t(`common.reason_${value as MoveReason}`);
  if (name === "setting" || name === "group") return locale.t(`settings.${value as Setting}`);
  if (name === "settings") {
    const names = (value as Setting[]).map((setting) => locale.t(`settings.${setting}`));
    return names.join(locale.t("record.comma"));
  }
  return String(value);
}

function wordFacts(facts: object, locale: Locale, currency: Currency): Facts {
  return Object.fromEntries(
    Object.entries(facts).map(([name, value]) => [name, wordFact(name, value, locale, currency)]),
  );
}

export function describeFailure({ failure, player_name }: Explained, locale: Locale, currency: Currency): string {
  const facts = { ...wordFacts(failure, locale, currency), player: player_name ?? "" };
  const message = locale.t(`failures.${failure.code}`, facts);
  return "list_line" in failure ? locale.t("failures.on_line", { ...facts, message }) : message;
}

/** `headline` is what was asked for, and `detail` what followed from it. */
export function tellStory(story: Story, locale: Locale, currency: Currency): { headline: string; detail: string } {
  const isBust = ({ kind }: Happening) => kind === "out" || kind === "out_tied";
  const sentences = story.happenings.map((it) => locale.t(`record.${it.kind}`, wordFacts(it, locale, currency)));
  // Everyone out in one hand belongs in the headline.
  const asked = Math.max(1, story.happenings.filter(isBust).length);
  return {
    headline: sentences.slice(0, asked).join(" · "),
    detail: [...sentences.slice(asked), ...(story.cut_short ? ["…"] : [])].join(" · "),
  };
}

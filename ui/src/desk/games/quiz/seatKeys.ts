// Which key scores for which seat. Keys go by position, so any layout will do.

import type { Language } from "../../../bindings";
import { systemLanguage, traitsOf } from "../../../kit/words/languages";

const codes = (prefix: string, keys: string) => Array.from(keys, (key) => `${prefix}${key}`);

const SEAT_CODES = [
  ...codes("Digit", "1234567890"),
  "Minus",
  "Equal",
  "IntlYen",
  ...codes("Key", "QWERTYUIOPASDFGHJKLZXCVBNM"),
];

const LABELS: Record<"us" | "jis", Record<string, string>> = {
  us: { Minus: "-", Equal: "=", IntlYen: "\\" },
  jis: { Minus: "-", Equal: "^", IntlYen: "¥" },
};

/** From 1. Keyboards without a yen key have two that stand in for it. */
export function seatOfKey({ code, key }: Pick<KeyboardEvent, "code" | "key">): number | null {
  // On a Japanese keyboard the key left of 1 types nothing: it switches the IME, and must not score.
  const standsIn = code === "Backslash" || (code === "Backquote" && (key.length === 1 || key === "Dead"));
  const index = SEAT_CODES.indexOf(standsIn ? "IntlYen" : code.replace(/^Numpad(?=\d)/, "Digit"));
  return index < 0 ? null : index + 1;
}

/** A window cannot ask for the layout, so it goes by the language of the desk, and then by that of the system. */
export function keyLabel(seat: number, language: Language): string | null {
  const code = SEAT_CODES[seat - 1];
  if (!code) return null;
  const keyboard = [language, systemLanguage()].map((it) => traitsOf(it).keyboard).find((it) => it !== "auto");
  return LABELS[keyboard ?? "us"][code] ?? code.slice(-1);
}

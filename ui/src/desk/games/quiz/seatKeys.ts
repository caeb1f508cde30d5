// Which key scores for which seat. Keys go by position, so any layout will do.

import type { Language } from "../../../bindings";
import { systemLanguage } from "../../../kit/locale";

const codes = (prefix: string, keys: string) => Array.from(keys, (key) => `${prefix}${key}`);

const SEAT_CODES = [
  ...codes("Digit", "1234567890"),
  "Minus",
  "Equal",
  "IntlYen",
  ...codes("Key", "QWERTYUIOPASDFGHJKLZXCVBNM"),
];

const LABELS: Record<Language, Record<string, string>> = {
  en: { Minus: "-", Equal: "=", IntlYen: "\\" },
  ja: { Minus: "-", Equal: "^", IntlYen: "¥" },
};

/** From 1. Keyboards without a yen key have two that stand in for it. */
export function seatOfKey({ code, key }: Pick<KeyboardEvent, "code" | "key">): number | null {
  // On a Japanese keyboard the key left of 1 types nothing: it switches the IME, and must not score.
  const standsIn = code === "Backslash" || (code === "Backquote" && (key.length === 1 || key === "Dead"));
  const index = SEAT_CODES.indexOf(standsIn ? "IntlYen" : code);
  return index < 0 ? null : index + 1;
}

/** A window cannot ask for the layout, so Japanese on the desk or the system is taken to mean a Japanese keyboard. */
export function keyLabel(seat: number, language: Language): string | null {
  const code = SEAT_CODES[seat - 1];
  if (!code) return null;
  return LABELS[language === "ja" ? language : systemLanguage()][code] ?? code.slice(-1);
}

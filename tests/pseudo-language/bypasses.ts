// Tells text that has bypassed the catalogues from text that is rightly the same in every language.

import { unmarkedWords } from "../../scripts/words/pseudo";
import { CURRENCY_DECIMALS } from "../../ui/src/bindings";
import { LANGUAGES } from "../../ui/src/kit/words/catalogues";
import { traitsOf } from "../../ui/src/kit/words/languages";

const SAME_IN_EVERY_LANGUAGE = [
  "Gyoji",
  ...LANGUAGES.map((language) => traitsOf(language).name),
  ...CURRENCY_DECIMALS.map(([code]) => code),
  // As printed on the keys. A single capital also names a group, or stands for a player who has no picture.
  "Ctrl Shift Alt Esc Enter Tab",
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
];

/** `usersText` is what the director has typed or loaded. A word of it may be cut short, or broken across lines. */
export function bypassedWords(text: string, usersText: string[]): string[] {
  const allowed = new Set([...SAME_IN_EVERY_LANGUAGE, ...usersText].flatMap(unmarkedWords));
  const isPartOfLongWord = (part: string) => [...allowed].some((word) => word.length > 15 && word.includes(part));
  const isCutShort = (part: string) => text.includes(`${part}…`) && [...allowed].some((word) => word.startsWith(part));
  return unmarkedWords(text).filter((word) => !allowed.has(word) && !isCutShort(word) && !isPartOfLongWord(word));
}

// Tells text that has bypassed the catalogues from text that is rightly the same in every language.

import { PSEUDO, unmarkedWords } from "../../scripts/words/pseudo";
import { CURRENCY_DECIMALS } from "../../ui/src/bindings";
import { LANGUAGES } from "../../ui/src/kit/words/catalogues";
import { makeFigures } from "../../ui/src/kit/words/figures";
import { traitsOf } from "../../ui/src/kit/words/languages";

/** The system names the currencies, and leaves some abbreviations in Latin letters. */
const currencyNames = new Intl.DisplayNames(PSEUDO, { type: "currency", fallback: "none" });

const NAMES = [
  "Gyoji",
  ...LANGUAGES.map((language) => traitsOf(language).name),
  ...CURRENCY_DECIMALS.flatMap(([code]) => [code, makeFigures("en-US", PSEUDO).money(1, code)]),
  ...CURRENCY_DECIMALS.flatMap(([code]) => (code === "POINTS" ? [] : (currencyNames.of(code) ?? []))),
  // A single capital is a key, a group's letter or a player's initial.
  ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
];

const NEVER_TRANSLATED = [
  // Paths and colours.
  /\/\S*gyoji-\S+|#[\da-f]{6}\b/g,
  // Addresses on the network.
  /https?:\/\/127\.0\.0\.1\S*/g,
  // The names of encodings.
  /UTF-8|Shift_JIS|EUC-\w+|windows-\d+|macintosh|GBK|Big5/g,
  // The technical detail of a failure, which is passed on as the storage gave it.
  /\((the file is empty|database disk image is malformed)\)/g,
];

/** How a quiz's board writes a score, a win and a loss in every language. */
const QUIZ_NOTATION = /\d(pt|st|nd|rd|th)\b|\bLOSE\b|\bSt\.\d/g;

export interface Played {
  /** What the director has typed or loaded. */
  usersText: string[];
  hasQuiz: boolean;
}

/** Returns a function that lists the words of a text which should have come from a catalogue. */
export function findBypasses({ usersText, hasQuiz }: Played) {
  const allowed = [...new Set([...NAMES, ...usersText].flatMap(unmarkedWords))];
  const patterns = hasQuiz ? [...NEVER_TRANSLATED, QUIZ_NOTATION] : NEVER_TRANSLATED;
  return (text: string): string[] => {
    const rest = patterns.reduce((rest, pattern) => rest.replace(pattern, " "), text);
    // A long name may be cut short to fit.
    const matches = (part: string, word: string) =>
      word === part || (text.includes(`${part}…`) && word.startsWith(part));
    return unmarkedWords(rest).filter((part) => !allowed.some((word) => matches(part, word)));
  };
}

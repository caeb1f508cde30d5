// What a name is made of, which decides how it can be set.

import type { Tile } from "../../../bindings";

const JAPANESE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const SQUARE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\uFF01-\uFF5E]/u;
const PICTURE = /\p{Extended_Pictographic}/u;
const GRAPHEMES = new Intl.Segmenter();

export interface Billing {
  name: string;
  /** The affiliation, or whatever tells namesakes apart. */
  note: string;
  /** The note tells namesakes apart, so it must be shown. */
  isNamesake: boolean;
}

export function billingOf({ person: { id, name }, affiliation }: Pick<Tile, "person" | "affiliation">): Billing {
  const suffixes = [
    { suffix: ` (${affiliation})`, note: affiliation },
    { suffix: ` #${id}`, note: `#${id}` },
  ];
  const found = suffixes.find(({ suffix }) => name.endsWith(suffix));
  if (!found) return { name, note: affiliation, isNamesake: false };
  return { name: name.slice(0, -found.suffix.length), note: found.note, isNamesake: true };
}

export const lettersOf = (text: string) => Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);

/** A kanji or kana counts for two other letters, so "DJ太郎" is Japanese and "Alexander 王" is not. */
export function isJapanese(name: string): boolean {
  const letters = lettersOf(name).filter((letter) => /\p{L}/u.test(letter));
  const japanese = letters.filter((letter) => JAPANESE.test(letter)).length;
  return japanese > 0 && 2 * japanese >= letters.length - japanese;
}

/** Full-width letters and digits stand upright in a vertical line, and full-width dashes and brackets turn with it. */
export function fullWidth(text: string): string {
  return text
    .replace(/[\uFF61-\uFF9F]+/g, (kana) => kana.normalize("NFKC"))
    .replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
}

/** A letter's length along its line, in ems. For horizontal text it is an estimate, which `Fit` corrects. */
export function advanceOf(letter: string, vertical: boolean): number {
  if (letter === " ") return vertical ? 0.3 : 0.22;
  // A little over, as each letter is rounded to whole pixels.
  if (SQUARE.test(letter)) return 1.04;
  if (PICTURE.test(letter)) return 1.4;
  if (vertical) return 1.1;
  return /[\p{Lu}mw]/u.test(letter) ? 0.6 : 0.46;
}

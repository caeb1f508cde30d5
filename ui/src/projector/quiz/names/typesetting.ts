// Breaks a name into lines, and sizes it for the space that it has.

import { advanceOf, fullWidth, lettersOf } from "./script";

export const LEADING = 1.15;
const MOST_LINES = 3;
/** Breaking a text must make its letters this much larger to be worth it. */
const GAIN = { betweenWords: 1.2, inWord: 1.5 };
/** In ems. A Japanese name of ordinary length is read as one column, and no ordinary word is parted. */
const UNBROKEN = 9;

export interface Area {
  width: number;
  height: number;
}

/** One way to break a text. */
interface Breaking {
  lines: string[];
  /** Of the longest line, in ems. */
  length: number;
  handicap: number;
}

export interface Text {
  vertical: boolean;
  breakings: Breaking[];
}

export interface Setting {
  lines: string[];
  size: number;
}

const lengthOf = (text: string, vertical: boolean) =>
  lettersOf(text).reduce((sum, letter) => sum + advanceOf(letter, vertical), 0);

/** Each piece goes to the line in which its middle would fall if all lines were of one length. */
function deal(pieces: string[], count: number, vertical: boolean): string[] {
  const lengths = pieces.map((piece) => lengthOf(piece, vertical));
  const share = lengths.reduce((sum, length) => sum + length, 0) / count;
  const lines = Array.from({ length: count }, () => "");
  let before = 0;
  pieces.forEach((piece, index) => {
    const length = lengths[index] ?? 0;
    const line = Math.min(count - 1, Math.floor((before + length / 2) / share));
    lines[line] = (lines[line] ?? "") + piece;
    before += length;
  });
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** No line may begin with a long-vowel mark or a small kana. */
function takeApart(word: string): string[] {
  return lettersOf(word).reduce<string[]>((pieces, letter) => {
    const clingsTo = /[ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々）]/.test(letter) ? (pieces.pop() ?? "") : "";
    return [...pieces, clingsTo + letter];
  }, []);
}

export function prepare(raw: string, vertical: boolean): Text {
  const text = (vertical ? fullWidth(raw) : raw).replace(/\s+/g, " ");
  const words = text.match(/[^ ・-]*[ ・-]|[^ ・-]+/g) ?? [];
  const breaking = (lines: string[], gain: number) => ({
    lines,
    length: Math.max(1, ...lines.map((line) => lengthOf(line, vertical))),
    handicap: lines.length > 1 ? gain : 1,
  });
  const breakings = [breaking([text], 1)];
  const isLong = (piece: string) => lengthOf(piece, vertical) > UNBROKEN;
  const pieces = words.flatMap((word) => (isLong(word) ? takeApart(word) : [word]));
  for (let count = 2; count <= MOST_LINES; count++) {
    if (!vertical || isLong(text)) breakings.push(breaking(deal(words, count, vertical), GAIN.betweenWords));
    if (words.some(isLong)) breakings.push(breaking(deal(pieces, count, vertical), GAIN.inWord));
  }
  return { vertical, breakings };
}

/** As large as `area` allows, up to `largest`. */
export function set({ vertical, breakings }: Text, area: Area, largest = Infinity): Setting {
  const [along, across] = vertical ? [area.height, area.width] : [area.width, area.height];
  const settings = breakings.map(({ lines, length, handicap }) => {
    const size = Math.max(0, Math.min(largest, along / length, across / (lines.length * LEADING)));
    return { lines, size, merit: size / handicap };
  });
  const { lines, size } = settings.reduce((best, other) => (other.merit > best.merit ? other : best));
  return { lines, size };
}

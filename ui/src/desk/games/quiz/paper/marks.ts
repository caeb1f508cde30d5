// Reading one row of a paper's marks as it was typed.

import type { Mark } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";
import { parseAmount } from "../../../widgets/numbers";
import type { Notation } from "../../../widgets/numbers";

export type Cell = keyof Mark;
export type Typed = Record<Cell, string>;

/** A score must fit the core's 32 bits, and a tie-break a JavaScript number. */
const DIGITS: Record<Cell, number> = { score: 9, tie_break: 15 };

export function typedOf(mark: Mark | null, { exact }: Locale): Typed {
  const tieBreak = mark?.tie_break ?? null;
  return { score: String(mark?.score ?? ""), tie_break: tieBreak === null ? "" : exact(tieBreak) };
}

/** An empty row takes the mark away. A tie-break alone is not a mark. */
export function readMark(typed: Typed, notation: Notation): { mark: Mark | null } | { invalid: Cell } {
  const isEmpty = (cell: Cell) => typed[cell].trim() === "";
  if (isEmpty("score") && isEmpty("tie_break")) return { mark: null };
  const score = readSigned(typed.score, 0, DIGITS.score, notation);
  const tie_break = readTieBreak(typed.tie_break, notation);
  if (score === null) return { invalid: "score" };
  return tie_break === null && !isEmpty("tie_break") ? { invalid: "tie_break" } : { mark: { score, tie_break } };
}

export function readTieBreak(typed: string, notation: Notation): number | null {
  const decimals = typed.normalize("NFKC").trim().split(notation.decimal)[1]?.length ?? 0;
  return decimals > DIGITS.tie_break ? null : readSigned(typed, decimals, DIGITS.tie_break, notation);
}

function readSigned(typed: string, decimals: number, maxDigits: number, notation: Notation): number | null {
  // A Japanese IME gives a long vowel mark for the minus key.
  const [, minus, digits = ""] = /^([-−ー])?(.*)$/.exec(typed.normalize("NFKC").trim()) ?? [];
  const size = parseAmount(digits, decimals, maxDigits, notation);
  return size && (minus ? -size : size) / 10 ** decimals;
}

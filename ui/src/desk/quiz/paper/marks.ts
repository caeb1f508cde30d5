// Reading one row of a paper's marks as it was typed.

import type { Mark } from "../../../bindings";
import { parseAmount } from "../../widgets/numbers";
import type { Notation } from "../../widgets/numbers";

export type Cell = keyof Mark;
export type Typed = Record<Cell, string>;

/** A score must fit the core's 32 bits, and a tie-break a JavaScript number. */
const DIGITS: Record<Cell, number> = { score: 9, tie_break: 15 };

export function typedOf(mark: Mark | null): Typed {
  return { score: String(mark?.score ?? ""), tie_break: String(mark?.tie_break ?? "") };
}

/** An empty row takes the mark away. A tie-break alone is not a mark. */
export function readMark(typed: Typed, notation: Notation): { mark: Mark | null } | { invalid: Cell } {
  const isEmpty = (cell: Cell) => typed[cell].trim() === "";
  function read(cell: Cell): number | null {
    // A Japanese IME gives a long vowel mark for the minus key.
    const [, minus, digits = ""] = /^([-−ー])?(.*)$/.exec(typed[cell].normalize("NFKC").trim()) ?? [];
    const size = parseAmount(digits, 0, DIGITS[cell], notation);
    return size && minus ? -size : size;
  }

  if (isEmpty("score") && isEmpty("tie_break")) return { mark: null };
  const [score, tie_break] = [read("score"), read("tie_break")];
  if (score === null) return { invalid: "score" };
  return tie_break === null && !isEmpty("tie_break") ? { invalid: "tie_break" } : { mark: { score, tie_break } };
}

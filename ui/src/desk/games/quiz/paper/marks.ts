// Reading one row of a paper's marks as it was typed.

import type { Mark } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";
import { parseAmount, parseSigned } from "../../../widgets/numbers";
import type { Notation } from "../../../widgets/numbers";

export const TIE_BREAK_CELLS = ["tie_break", "tie_break_2", "tie_break_3"] as const;
export type Cell = "score" | (typeof TIE_BREAK_CELLS)[number];
export type Typed = Record<Cell, string>;

/** A score must fit the core's 32 bits, and a tie-break a JavaScript number. */
const DIGITS = { score: 9, tie_break: 15 };

export const tieBreaksOf = (mark: Mark | null) => [mark?.tie_break ?? null, ...(mark?.more_tie_breaks ?? [])];

export function typedOf(mark: Mark | null, { exact }: Locale): Typed {
  const [tie_break = "", tie_break_2 = "", tie_break_3 = ""] = tieBreaksOf(mark).map((value) =>
    value === null ? "" : exact(value),
  );
  return { score: String(mark?.score ?? ""), tie_break, tie_break_2, tie_break_3 };
}

/** An empty row takes the mark away. A tie-break alone is not a mark. */
export function readMark(typed: Typed, notation: Notation): { mark: Mark | null } | { invalid: Cell } {
  const isEmpty = (cell: Cell) => typed[cell].trim() === "";
  if (isEmpty("score") && TIE_BREAK_CELLS.every(isEmpty)) return { mark: null };
  const score = readSigned(typed.score, 0, DIGITS.score, notation);
  if (score === null) return { invalid: "score" };
  const read = (cell: Cell) => readTieBreak(typed[cell], notation);
  const invalid = TIE_BREAK_CELLS.find((cell) => !isEmpty(cell) && read(cell) === null);
  return invalid
    ? { invalid }
    : { mark: { score, tie_break: read("tie_break"), more_tie_breaks: [read("tie_break_2"), read("tie_break_3")] } };
}

export function readTieBreak(typed: string, notation: Notation): number | null {
  const decimals = typed.normalize("NFKC").trim().split(notation.decimal)[1]?.length ?? 0;
  return decimals > DIGITS.tie_break ? null : readSigned(typed, decimals, DIGITS.tie_break, notation);
}

function readSigned(typed: string, decimals: number, maxDigits: number, notation: Notation): number | null {
  const units = parseSigned(typed, (digits) => parseAmount(digits, decimals, maxDigits, notation));
  return units && units / 10 ** decimals;
}

// What the structure editor proposes for a new row.

import type { Period } from "../../../../bindings";

export type Level = Extract<Period, { kind: "level" }>;

const ROUND_FIGURES = [1, 1.5, 2, 3, 4, 5, 6, 8, 10, 15];

/** The next round figure that is at least a quarter higher. */
function raised(chips: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, chips)));
  const figures = ROUND_FIGURES.map((figure) => figure * magnitude).filter(Number.isInteger);
  return figures.find((figure) => figure >= chips * 1.25) ?? chips * 2;
}

/** A step up from the last of `before`, in the same proportions. */
export function levelAfter(before: Period[]): Level {
  const last = before.findLast((period) => period.kind === "level");
  if (!last) return { kind: "level", minutes: 10, small_blind: 1, big_blind: 2, ante: 0 };
  const lead = last.small_blind || last.big_blind || 1;
  const scaled = (chips: number) => Math.round((chips * raised(lead)) / lead);
  return {
    ...last,
    small_blind: scaled(last.small_blind),
    big_blind: scaled(last.big_blind),
    ante: scaled(last.ante ?? 0),
  };
}

import type { Face, Money, Symbol as SymbolName } from "../../bindings";

/** From the most common symbol to the rarest. */
export const GRADES: Record<SymbolName, number> = {
  copper: 0,
  gold: 1,
  gold_block: 2,
  diamond: 3,
  diamond_block: 4,
  star: 5,
};

export interface Range {
  least: number;
  most: number;
}

export function rangeOf(faces: Face[]): Range {
  const multipliers = faces.map(({ multiplier }) => multiplier);
  return { least: Math.min(...multipliers), most: Math.max(...multipliers) };
}

/** Each symbol that the reel carries, with the multipliers that it stands for. */
export function rungsOf(faces: Face[]): (Range & { symbol: SymbolName })[] {
  const symbols = [...new Set(faces.map(({ symbol }) => symbol))].sort((a, b) => GRADES[a] - GRADES[b]);
  return symbols.map((symbol) => ({ symbol, ...rangeOf(faces.filter((face) => face.symbol === symbol)) }));
}

/** Rounded down, as the core does. The product may be too large for a number before it is divided. */
export function poolAt(buyIn: Money, multiplier: number): Money {
  return Number((BigInt(buyIn) * BigInt(multiplier)) / 100n);
}

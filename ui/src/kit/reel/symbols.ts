import { SYMBOL_CELEBRATIONS } from "../../bindings";
import type { Symbol } from "../../bindings";

/** The reel's symbols, from the most common to the rarest. */
export const SYMBOLS: Symbol[] = SYMBOL_CELEBRATIONS.map(([symbol]) => symbol);

export function celebrationOf(symbol: Symbol) {
  return SYMBOL_CELEBRATIONS.find(([it]) => it === symbol)?.[1] ?? "prize";
}

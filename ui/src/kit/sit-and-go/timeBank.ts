import type { Span, TurnView } from "../../bindings";

/** Whole seconds, rounded up as on the clock. Base time runs first, so the bank is full until that is gone. */
export function secondsOf({ bank }: Pick<TurnView, "bank">, left: Span): { base: number; bank: number } {
  const inBank = Math.ceil(Math.min(left, bank) / 1000);
  return { base: Math.ceil(left / 1000) - inBank, bank: inBank };
}

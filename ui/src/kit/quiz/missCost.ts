import type { MissCost, Risk } from "../../bindings";

/** When the next miss puts the player out, that warning replaces the score that they would fall to. */
export function costToShow({ next_miss, misses_left }: Risk): MissCost {
  return next_miss.kind === "falls_to" && misses_left === 0 ? { kind: "miss" } : next_miss;
}

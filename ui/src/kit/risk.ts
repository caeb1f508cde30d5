import type { MissCost, Risk } from "../bindings";

/** The score that a miss would leave means nothing beside the warning that it puts the player out. */
export function costToShow({ next_miss, misses_left }: Risk): MissCost {
  return next_miss.kind === "falls_to" && misses_left === 0 ? { kind: "miss" } : next_miss;
}

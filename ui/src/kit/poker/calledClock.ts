import type { CalledClock, Instant } from "../../bindings";

/** `seconds` is what is left of the stage, so the display counts 25 down to 1, and then 5 down to 1. */
export function stageOf({ count_from, until }: CalledClock, now: Instant) {
  const secondsTo = (end: Instant) => Math.ceil((end - now) / 1000);
  if (now < count_from) return { stage: "thinking", seconds: secondsTo(count_from) } as const;
  return now < until
    ? ({ stage: "count", seconds: secondsTo(until) } as const)
    : ({ stage: "dead", seconds: 0 } as const);
}

import type { Blinds, Period, Status } from "../../bindings";

/** A row's bets, with those that it leaves out filled in. `null` for a break. */
export function blindsOf(period: Period): Blinds | null {
  if (period.kind === "break") return null;
  const { small_blind, big_blind, ante = 0, limits = null, bring_in = null } = period;
  return { small_blind, big_blind, ante, limits, bring_in };
}

/** A level's game, or a break's name. */
export const nameOf = (period: Period) => (period.kind === "break" ? period.name : period.game) ?? null;

export const hasStarted = (status: Status) => status !== "registering" && status !== "starting";

export const hasEnded = (status: Status) => status === "bagged" || status === "completed" || status === "cancelled";

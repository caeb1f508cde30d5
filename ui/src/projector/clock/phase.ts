import type { ClockView, Instant, PokerPane, Span } from "../../bindings";
import { useNowAt } from "../parts/useNowAt";
import { isOver } from "../scene";

/** How long a new level or break colours the whole screen. */
export const FRESH: Span = 10_000;
const LAST_MINUTE: Span = 60_000;

export type Phase = "fresh" | "steady" | "last_minute";
type Timing = Pick<ClockView, "left" | "length" | "repeated">;

/** When a running period stops being fresh, and when its last minute begins. */
function turningPoints({ left, length }: Timing): Instant[] {
  return left.kind === "running" ? [left.until - length + FRESH, left.until - LAST_MINUTE] : [];
}

/** Computed from the time alone, so a window that opens in the middle of a level does not announce it as new. */
export function phaseAt(clock: Timing, now: Instant): Phase {
  const [settles = -Infinity, lastMinute = Infinity] = turningPoints(clock);
  if (now < settles && !clock.repeated) return "fresh";
  return now < lastMinute ? "steady" : "last_minute";
}

export function usePhase({ room, ahead }: PokerPane): Phase {
  const now = useNowAt(turningPoints(room.clock), ahead);
  return isOver(room) ? "steady" : phaseAt(room.clock, now);
}

/** The first level is not highlighted as new, since no blinds came before it. */
export function useBlindsAreNew(pane: PokerPane): boolean {
  return usePhase(pane) === "fresh" && (pane.room.clock.level ?? 0) > 1;
}

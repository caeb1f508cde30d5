import type { PokerView } from "../../../bindings";
import type { PokerCommand } from "../../../kit/gameTypes";
import { coreNow } from "../../../kit/time";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { isUnderWay, toggleClock } from "../poker/clock/toggleClock";
import { useTournament } from "./context";

/** Calls the clock, or stops a call that is still counting. */
function toggleCall({ ahead, desk: { room } }: PokerView): PokerCommand | null {
  const call = room.floor.called_clock;
  if (!isUnderWay(room)) return null;
  return call !== null && coreNow(ahead) < call.until ? { op: "end_call" } : { op: "call_clock", table: null };
}

export function useTournamentKeys(): void {
  const { started, play, playByView } = useTournament();
  useShortcuts({
    // In hand-for-hand play, a stray Space must not start a hand.
    pause: () => playByView(({ desk: { room } }) => (room.floor.hand_for_hand === null ? toggleClock(room) : null)),
    confirmMoves: () => playByView(({ desk }) => (desk.room.pending_moves > 0 ? { op: "confirm_moves" } : null)),
    callClock: () => playByView(toggleCall),
    nextHand: () => playByView(({ desk }) => (desk.room.floor.hand_for_hand === null ? null : { op: "next_hand" })),
    ...(!started && { start: () => void play({ op: "start" }) }),
  });
}

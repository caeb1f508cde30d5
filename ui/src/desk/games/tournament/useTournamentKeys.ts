import { coreNow } from "../../../kit/time";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { useToggleClock } from "../poker/clock/ClockControls";
import { useTournament } from "./context";

export function useTournamentKeys(): void {
  const { game, room, started, isOver, play } = useTournament();
  const toggleClock = useToggleClock();
  const { called_clock: call, hand_for_hand: hand } = room.floor;

  /** Calls the clock, or stops a call that is still counting. */
  function toggleCall() {
    const isCounting = call !== null && coreNow(game.ahead) < call.until;
    void play(isCounting ? { op: "end_call" } : { op: "call_clock", table: null });
  }

  useShortcuts({
    // In hand-for-hand play, a stray Space must not start a hand.
    pause: () => hand === null && toggleClock(),
    confirmMoves: () => room.pending_moves > 0 && void play({ op: "confirm_moves" }),
    ...(!started && { start: () => void play({ op: "start" }) }),
    ...(started && !isOver && { callClock: toggleCall }),
    ...(hand !== null && { nextHand: () => void play({ op: "next_hand" }) }),
  });
}

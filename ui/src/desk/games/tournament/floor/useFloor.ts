import type { Command, FloorAction } from "../../../../bindings";
import { coreNow } from "../../../../kit/time";
import { useShortcuts } from "../../../shell/keys/shortcuts";
import { useGame } from "../../poker/context";

export const onFloor = (action: FloorAction): Command => ({ op: "floor", action });

/** Whether this is a game with a floor to run. */
export function useHasFloor(): boolean {
  const { room, isOver } = useGame();
  return !room.sit_and_go && !isOver;
}

/** Calls the clock, or stops a call that is still counting. */
function useToggleCall(): () => void {
  const { game, room, play } = useGame();
  return () => {
    const call = room.floor.called_clock;
    const isCounting = call !== null && coreNow(game.ahead) < call.until;
    void play(onFloor(isCounting ? { kind: "end_call" } : { kind: "call_clock", table: null }));
  };
}

export function useFloorKeys(): void {
  const { room, started, play } = useGame();
  const [hasFloor, toggleCall] = [useHasFloor(), useToggleCall()];
  useShortcuts({
    ...(hasFloor && started && { callClock: toggleCall }),
    ...(room.floor.hand_for_hand !== null && { nextHand: () => void play(onFloor({ kind: "next_hand" })) }),
  });
}

import { useShortcuts } from "../../shell/keys/shortcuts";
import { useGame } from "../poker/context";

/** The dealer's one key a turn. Outside play, digits are left to the search box. */
export function useTurnKeys(): void {
  const { room, started, isOver, play } = useGame();
  const give = (seat: number | null) => () => void play({ op: "give_turn", seat });
  const keys = { turn1: give(1), turn2: give(2), turn3: give(3), turn4: give(4), stopTurn: give(null) };
  useShortcuts(room.sit_and_go?.has_time_bank && started && !isOver ? keys : {});
}

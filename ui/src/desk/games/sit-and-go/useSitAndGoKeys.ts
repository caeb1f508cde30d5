import type { SngView } from "../../../bindings";
import { useShortcuts } from "../../shell/keys/shortcuts";
import { toggleClock } from "../poker/clock/toggleClock";
import { usePoker } from "../poker/context";

export function useSitAndGoKeys({ has_time_bank }: SngView): void {
  const { started, isOver, play, playByView } = usePoker();
  const give = (seat: number | null) => () => void play({ op: "turn", seat });
  const turnKeys = { turn1: give(1), turn2: give(2), turn3: give(3), turn4: give(4), stopTurn: give(null) };
  useShortcuts({
    pause: () => playByView(({ desk: { room } }) => (room.sit_and_go?.reel ? { op: "skip_reel" } : toggleClock(room))),
    ...(!started && { start: () => void play({ op: "spin" }) }),
    // Outside play, digits are left to the search box.
    ...(has_time_bank && started && !isOver && turnKeys),
  });
}

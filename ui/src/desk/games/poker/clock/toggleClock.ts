import type { RoomView } from "../../../../bindings";
import type { PokerCommand } from "../../../../kit/gameTypes";

/** Not overnight, when a stray key must not start the next day. */
export const isUnderWay = ({ status, floor }: RoomView) =>
  !floor.day?.bagged && (status === "running" || status === "final_table" || status === "heads_up");

export function toggleClock(room: RoomView): PokerCommand | null {
  return isUnderWay(room) ? { op: room.clock.left.kind === "running" ? "pause" : "resume" } : null;
}

import type { RoomView } from "../../../../bindings";
import type { PokerCommand } from "../../../../kit/gameTypes";

export const isUnderWay = ({ status }: RoomView) =>
  status === "running" || status === "final_table" || status === "heads_up";

export function toggleClock(room: RoomView): PokerCommand | null {
  return isUnderWay(room) ? { op: room.clock.left.kind === "running" ? "pause" : "resume" } : null;
}

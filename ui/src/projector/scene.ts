import type { RoomView, Scene } from "../bindings";
import { hasEnded } from "../kit/poker/levels";

export function isOver({ status }: Pick<RoomView, "status">): boolean {
  return hasEnded(status);
}

/** The director may ask for the seat list, but only while there are seats to list. */
export function sceneToShow(room: Pick<RoomView, "status" | "scene">, showsSeats: boolean, isClockOnly = false): Scene {
  if (isClockOnly) return room.scene === "seat_draw" ? "waiting" : room.scene;
  return showsSeats && room.scene !== "bags" && room.status !== "registering" && !isOver(room)
    ? "seat_draw"
    : room.scene;
}

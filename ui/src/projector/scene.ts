import type { RoomView, Scene } from "../bindings";

export function isOver({ status }: Pick<RoomView, "status">): boolean {
  return status === "completed" || status === "cancelled";
}

/** The director may ask for the seat list, but only while there are seats to list. */
export function sceneToShow(room: Pick<RoomView, "status" | "scene">, showsSeats: boolean, isClockOnly = false): Scene {
  if (isClockOnly) return room.scene === "seat_draw" ? "waiting" : room.scene;
  return showsSeats && room.status !== "registering" && !isOver(room) ? "seat_draw" : room.scene;
}

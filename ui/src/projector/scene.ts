import type { RoomView, Scene } from "../bindings";

export function isOver({ status }: Pick<RoomView, "status">): boolean {
  return status === "completed" || status === "cancelled";
}

/** The director may ask for the seat list, but only while there are seats to list. */
export function sceneToShow(room: Pick<RoomView, "status" | "scene">, showsSeats: boolean): Scene {
  return showsSeats && room.status !== "registering" && !isOver(room) ? "seat_draw" : room.scene;
}

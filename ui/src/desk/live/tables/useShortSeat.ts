import type { Seat } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useGame } from "../context";

/** Words a seat where there is little room. */
export function useShortSeat(): (seat: Seat) => string {
  const { t } = useLocale();
  const names = new Map(useGame().room.floor.table_names);
  return ({ table, seat }) =>
    t(names.has(table) ? "floor.seat_short" : "desk.seat_short", { table: names.get(table) ?? String(table), seat });
}

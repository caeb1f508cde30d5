import type { Seat } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { TableNames } from "../../../../kit/locale";

/** Returns a function that names a seat in few characters. */
export function useShortSeat(names: TableNames): (seat: Seat) => string {
  const { t } = useLocale();
  return ({ table, seat }) => {
    const name = names.find(([named]) => named === table)?.[1];
    return t(name === undefined ? "desk.seat_short" : "floor.seat_short", { table: name ?? String(table), seat });
  };
}

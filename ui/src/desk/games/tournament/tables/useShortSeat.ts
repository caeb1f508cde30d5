import type { Seat } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { TableNames } from "../../../../kit/locale";

/** Words a seat where there is little room. */
export function useShortSeat(names: TableNames): (seat: Seat) => string {
  const { t } = useLocale();
  return ({ table, seat }) => {
    const name = names.find(([named]) => named === table)?.[1];
    return t(name === undefined ? "desk.seat_short" : "floor.seat_short", { table: name ?? String(table), seat });
  };
}

import type { RoomView, SheetKind } from "../../../bindings";

const TOURNAMENT: SheetKind[] = [
  "results",
  "seating_by_name",
  "seating_by_table",
  "seat_cards",
  "receipts",
  "structure",
  "prize_list",
  "certificates",
  "cash",
];
/** Its prize list leaves the names to be written in. */
const CLOCK_ONLY: SheetKind[] = ["structure", "prize_list", "cash"];
const SIT_AND_GO: SheetKind[] = ["results", "receipts", "structure", "prize_list", "certificates", "evening"];

/** What the Print dialog offers, as the game stands. */
export function sheetsOf({ sit_and_go, floor, status }: RoomView): SheetKind[] {
  const applies: Partial<Record<SheetKind, boolean>> = {
    seat_cards: status !== "completed" && status !== "cancelled",
    receipts: status !== "cancelled",
    prize_list: status !== "cancelled",
    certificates: status === "completed",
  };
  const sheets = sit_and_go ? SIT_AND_GO : floor.is_clock_only ? CLOCK_ONLY : TOURNAMENT;
  return sheets.filter((sheet) => applies[sheet] ?? true);
}

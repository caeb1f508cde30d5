import type { RoomView, SheetKind } from "../../../bindings";
import { hasEnded } from "../../../kit/levels";

const TOURNAMENT: SheetKind[] = [
  "results",
  "seating_by_name",
  "seating_by_table",
  "seat_cards",
  "bag_tags",
  "counts_by_name",
  "counts_by_table",
  "counts_by_chips",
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
  const { day } = floor;
  const hasCounts = day !== null && status !== "completed" && (day.number > 1 || day.bagged !== null);
  const awaitsFlights = day !== null && !day.is_flight && day.flights !== null;
  const hasSeats = day?.bagged?.is_redrawn ?? !awaitsFlights;
  const applies: Partial<Record<SheetKind, boolean>> = {
    results: !awaitsFlights,
    seating_by_name: hasSeats,
    seating_by_table: hasSeats,
    seat_cards: hasSeats && !hasEnded(status),
    bag_tags: day !== null && status !== "completed" && status !== "registering",
    counts_by_name: hasCounts,
    counts_by_table: hasCounts && hasSeats,
    counts_by_chips: hasCounts,
    receipts: status !== "cancelled" && !awaitsFlights,
    prize_list: status !== "cancelled" && !awaitsFlights && !day?.is_flight,
    certificates: status === "completed",
  };
  const sheets = sit_and_go ? SIT_AND_GO : floor.is_clock_only ? CLOCK_ONLY : TOURNAMENT;
  return sheets.filter((sheet) => applies[sheet] ?? true);
}

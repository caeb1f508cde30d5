// Shares out the lower third, so that the clock stays large however much there is to say.

import type { FloorView, OfferView, RoomView } from "../../bindings";

const ALTERNATES_ON_A_PAGE = { wide: 4, narrow: 2 };
/** Alternates beyond these pages can look themselves up in the seat list. */
const PAGES_OF_ALTERNATES = 3;

/** A number is an index into the further kinds of add-on. */
export type Sold = "rebuys" | "add_ons" | number;

export function offerOf(item: Sold, floor: Planned["floor"]): OfferView | null {
  return typeof item === "number" ? (floor.add_on_kinds[item]?.offer ?? null) : floor[item];
}

/** The items that are not urgent, which rotate in one band. */
export type Turn =
  | { kind: "race_off" }
  | { kind: "alternates"; offset: number; limit: number }
  | { kind: "offers"; items: Sold[] }
  | { kind: "stacks" | "flights" | "mystery" | "round" | "chips" };

/** From top to bottom. */
export interface Plan {
  /** A called clock, or tables that should halt. */
  alerts: boolean;
  players: "moves" | "deal" | "final_table" | "heads_up" | null;
  turns: Turn[];
  message: string | null;
}

export type Planned = Pick<RoomView, "status" | "pending_moves" | "largest_stack"> & {
  floor: Pick<
    FloorView,
    | "rebuys"
    | "add_ons"
    | "add_on_kinds"
    | "deal"
    | "is_clock_only"
    | "called_clock"
    | "halted_tables"
    | "message"
    | "race_off"
    | "alternates"
  > &
    Partial<Pick<FloorView, "day" | "mystery" | "shootout" | "chip_colours">>;
};

/** A list, of seats or of deals, keeps all the height that it can. */
export function planBands(room: Planned, isUnderList: boolean, narrow: boolean): Plan {
  const { floor, status } = room;
  const alerts = floor.called_clock !== null || floor.halted_tables.length > 0;
  const isLastTable = status === "final_table" || status === "heads_up";
  const lastFew = floor.deal ? "deal" : isLastTable && !floor.is_clock_only ? status : null;
  const players = room.pending_moves > 0 ? "moves" : isUnderList || floor.called_clock ? null : lastFew;
  // A called clock is over in half a minute, and the message then comes back.
  const message = floor.called_clock && (players || narrow) ? null : floor.message;
  const isFull = alerts || players === "moves" || isUnderList || (players !== null && message !== null);
  const stacks: Turn[] = room.largest_stack && !players ? [{ kind: "stacks" }] : [];
  return { alerts, players, message, turns: isFull ? [] : [...turnsOf(floor, narrow), ...stacks] };
}

function turnsOf(floor: Planned["floor"], narrow: boolean): Turn[] {
  const turns: Turn[] = floor.race_off.length > 0 ? [{ kind: "race_off" }] : [];

  const limit = ALTERNATES_ON_A_PAGE[narrow ? "narrow" : "wide"];
  const listed = Math.min(floor.alternates.length, limit * PAGES_OF_ALTERNATES);
  for (let offset = 0; offset < listed; offset += limit) turns.push({ kind: "alternates", offset, limit });

  const sold: Sold[] = ["rebuys", "add_ons", ...floor.add_on_kinds.keys()];
  const onOffer = sold.filter((item) => (offerOf(item, floor)?.period.kind ?? "closed") !== "closed");
  while (onOffer.length > 0) turns.push({ kind: "offers", items: onOffer.splice(0, narrow ? 1 : 2) });

  if (floor.day?.number === 1) turns.push({ kind: "flights" });
  if (floor.mystery?.has_begun && floor.mystery.sealed > 0) turns.push({ kind: "mystery" });
  if (floor.shootout && floor.shootout.tables > 1) turns.push({ kind: "round" });
  if (floor.chip_colours?.length) turns.push({ kind: "chips" });
  return turns;
}

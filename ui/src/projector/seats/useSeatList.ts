import type { GameId, SeatedPerson, Slice } from "../../bindings";
import { queries } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";

/** One page of everyone still in, by name. */
export function useSeatList(game: GameId, { offset, limit }: Slice, edition: number): SeatedPerson[] {
  // The last reply is shown until the next arrives, and may hold more rows than now fit on a page.
  return useQueryAt(queries.seatList(game, { offset, limit }), edition).value?.rows.slice(0, limit) ?? [];
}

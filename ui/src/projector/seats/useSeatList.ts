import { useCallback } from "react";
import { commands } from "../../bindings";
import type { GameId, SeatedPerson, Slice } from "../../bindings";
import { useFetched } from "../../kit/useFetched";

/** One page of everyone still in, by name. */
export function useSeatList(game: GameId, { offset, limit }: Slice, edition: number): SeatedPerson[] {
  const fetch = useCallback(() => commands.seatList(game, { offset, limit }), [game, offset, limit]);
  // The last answer stays up until the next arrives, and may be longer than the page now is.
  return useFetched(fetch, edition)?.rows.slice(0, limit) ?? [];
}

import { useCallback, useEffect, useState } from "react";
import { commands } from "../../../../bindings";
import type { DealRow, DealTerms, DealView, Explained, GameId } from "../../../../bindings";
import { explain } from "../../../../kit/failure";
import { latestOnly } from "./latestOnly";

function termsOf({ players, left_to_play, plays_on }: DealView): DealTerms {
  const rows = players.map(({ person, stack, typed }) => ({ player: person.id, stack, amount: typed }));
  return { players: rows, left_to_play, play_on: plays_on };
}

/** What is typed lives here and is only sent, so that no reply can overwrite it. `proposal` is where it starts. */
export function useTerms(game: GameId, proposal: DealView) {
  const [first] = useState(() => termsOf(proposal));
  const [terms, setTerms] = useState(first);
  const [failure, setFailure] = useState<Explained | null>(null);
  // Dropping the proposal is queued too, or terms that were still being sent would bring it back.
  const [send] = useState(() =>
    latestOnly((sent: DealTerms | null) =>
      (sent ? commands.proposeDeal(game, sent) : commands.dropProposal(game)).then(
        () => setFailure(null),
        (error: unknown) => setFailure(explain(error)),
      ),
    ),
  );
  useEffect(() => {
    if (terms !== first) send(terms);
  }, [terms, first, send]);

  const changeRow = useCallback((row: DealRow) => {
    setTerms((now) => ({ ...now, players: now.players.map((it) => (it.player === row.player ? row : it)) }));
  }, []);
  return {
    terms,
    /** Why the core would not take the terms. The proposal is then out of date. */
    failure,
    change: (change: Partial<DealTerms>) => setTerms((now) => ({ ...now, ...change })),
    changeRow,
    drop: () => send(null),
  };
}

import type { Board } from "../../../bindings";
import type { Moments } from "../moments";
import { Nobody } from "../result/Nobody";
import { SCORING } from "./arrangement";
import { Legend } from "./Legend";
import { Seats } from "./Seats";
import { TileView } from "./TileView";

/** Everyone in the round, by seat. */
export function Field({ board: { tiles, tie }, moments }: { board: Board; moments: Moments }) {
  if (tiles.length === 0) return <Nobody />;
  const { answer, inNewTier } = moments;
  return (
    <Seats tiles={tiles} shapes={SCORING} legend={<Legend tiles={tiles} />}>
      {(tile, seat) => {
        const { id } = tile.person;
        return (
          <TileView
            key={id}
            tile={tile}
            seat={seat}
            verdict={answer && answer.verdict !== "through" && answer.player.id === id ? answer.verdict : null}
            isInNewTier={inNewTier.includes(id)}
            isTied={tie?.players.some((player) => player.id === id) ?? false}
          />
        );
      }}
    </Seats>
  );
}

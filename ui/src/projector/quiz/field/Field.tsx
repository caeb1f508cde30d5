import type { Board, Tile } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Attack25Panels } from "../../../kit/quiz/Attack25Panels";
import { isTied, membersOf } from "../../../kit/quiz/tiles";
import { competitorsOf } from "../competitors";
import type { Moments } from "../moments";
import { Nobody } from "../result/Nobody";
import styles from "./Field.module.css";
import { seedOf } from "./flag";
import { Legend } from "./Legend";
import { rowsOf, useShapes } from "./rows";
import { Seats } from "./Seats";
import { Teams } from "./Teams";
import { TileView } from "./TileView";

/** With more players than this, a round of teams shows only the teams. */
const MOST_MEMBERS = 24;

/** Everyone in the round, by seat. */
export function Field({ board, moments }: { board: Board; moments: Moments }) {
  const { tiles, teams, panels, rule } = board;
  if (tiles.length === 0) return <Nobody isToBeCalled={board.reveal !== null} />;
  const showsMembers = teams.length > 0 && rule?.scoring !== "relay" && tiles.length <= MOST_MEMBERS;
  const seats = showsMembers ? (
    <Teams board={board}>
      {(members) => (
        <Tiles board={board} tiles={members} among={teams.map((team) => membersOf(tiles, team))} moments={moments} />
      )}
    </Teams>
  ) : (
    <Tiles board={board} tiles={competitorsOf(board)} moments={moments} />
  );
  return panels ? (
    <div className={styles.withPanels}>
      <Attack25Panels className={styles.panels} panels={panels} />
      {seats}
    </div>
  ) : (
    seats
  );
}

interface TilesProps {
  board: Board;
  tiles: Tile[];
  among?: Tile[][];
  moments: Moments;
}

function Tiles({ board, tiles, among, moments: { answer, inNewTier } }: TilesProps) {
  const locale = useLocale();
  const rows = rowsOf(board, among?.flat() ?? tiles);
  const shapes = useShapes(rows);

  function verdictOn(tile: Tile) {
    // A team's own tile stands for whichever of its members answered.
    const own = board.tiles.includes(tile)
      ? [tile.person.id]
      : board.tiles.filter((it) => it.team === tile.team).map((it) => it.person.id);
    if (answer?.verdict === "correct" || answer?.verdict === "wrong")
      return own.includes(answer.player.id) ? answer.verdict : null;
    if (answer?.verdict !== "written") return null;
    if (answer.correct.some(({ id }) => own.includes(id))) return "correct";
    return answer.buzzer && own.includes(answer.buzzer.id) ? "wrong" : null;
  }

  return (
    <Seats tiles={tiles} among={among} shapes={shapes} legend={<Legend tiles={tiles} rows={rows} />}>
      {(tile, seat) => (
        <TileView
          key={tile.person.id}
          tile={tile}
          seat={seat}
          rows={rows}
          seed={seedOf(tile, board, locale)}
          verdict={verdictOn(tile)}
          leg={board.teams.find(({ number }) => number === tile.team)?.leg ?? null}
          isInNewTier={inNewTier.includes(tile.person.id)}
          isTied={isTied(board, tile)}
        />
      )}
    </Seats>
  );
}

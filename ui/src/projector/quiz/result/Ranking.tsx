import { Check } from "lucide-react";
import type { Board, Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Columns, PagedList, sliceOf } from "../../paging/PagedList";
import { Fit } from "../../parts/Fit";
import { Signs } from "../Signs";
import styles from "./Ranking.module.css";

const ROW = { minWidth: 12.5, height: 1.5, largestScale: 1.5 };

export const byRank = (tiles: Tile[]) => [...tiles].sort((a, b) => a.rank - b.rank);

/** Everyone, best first, with a line under the last who qualifies. */
export function Ranking({ board: { tiles, tie } }: { board: Board }) {
  const { t, number } = useLocale();
  const ranked = byRank(tiles);
  const last = ranked.filter(({ qualifies }) => qualifies).at(-1);
  const row = (tile: Tile) => (
    <li
      key={tile.person.id}
      className={classes(styles.row, tile.qualifies && styles.qualifies, tile === last && !tie && styles.line)}
      aria-label={tile.person.name}
      data-testid="rank"
      data-qualifies={tile.qualifies}
    >
      <Fit className={styles.rank}>{number(tile.rank)}</Fit>
      <Fit wraps>{tile.person.name}</Fit>
      <Fit className={styles.score}>
        <Signs>{tile.score_line || tile.main_line}</Signs>
      </Fit>
      <Fit className={styles.outcome}>
        {tile.qualifies && <Check aria-label={t("board.qualified")} />}
        {tie?.players.some(({ id }) => id === tile.person.id) && t("board.in_tie")}
        {tile.state === "lose" && !tile.qualifies && tile.main_line}
      </Fit>
    </li>
  );
  return (
    <PagedList className={styles.list} total={tiles.length} cell={ROW}>
      {(leaf) => <Columns leaf={leaf} rows={sliceOf(ranked, leaf.slice).map(row)} />}
    </PagedList>
  );
}

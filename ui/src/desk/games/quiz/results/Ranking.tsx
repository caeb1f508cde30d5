import type { Tile } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { isTied, scoreOf } from "../../../../kit/quiz/tiles";
import { List } from "../../../widgets/List";
import type { Column } from "../../../widgets/List";
import { Badge, Gold, Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import styles from "./results.module.css";

export function byRank(tiles: Tile[]): Tile[] {
  return [...tiles].sort((one, other) => one.rank - other.rank);
}

export function placesDiffer(tiles: Tile[]): boolean {
  return tiles.some(({ place, rank }) => place !== null && place !== rank);
}

/** Everyone, best first, with a line under the last who qualifies. `columns` follow the score. */
export function Ranking({ columns }: { columns: Column<Tile>[] }) {
  const locale = useLocale();
  const { t, ordinal } = locale;
  const { round, board, tiles } = useRound();

  function outcome(tile: Tile) {
    if (tile.qualifies) return <Gold>{t("quiz.qualifies")}</Gold>;
    return isTied(board, tile) && <Badge live>{t("formats.status_tied")}</Badge>;
  }

  const lastAboveLine = tiles.filter(({ rank }) => rank === round.desk.line_under_rank).at(-1);

  return (
    <div className={styles.ranking}>
      <List
        label={t("quiz.ranking")}
        rows={byRank(tiles)}
        keyOf={({ person }) => person.id}
        columns={[
          {
            heading: t("quiz.rank"),
            fit: "figure",
            cell: (tile) => (
              <span className={classes(tile === lastAboveLine && styles.line)}>{ordinal(tile.rank)}</span>
            ),
          },
          {
            heading: t("desk.player"),
            fit: "main",
            cell: ({ person, affiliation }) => (
              <>
                <strong>{person.name}</strong>
                {affiliation && <Hint>{affiliation}</Hint>}
              </>
            ),
          },
          { heading: "", cell: outcome },
          { heading: t("quiz.score"), fit: "figure", cell: (tile) => <strong>{scoreOf(tile, locale)}</strong> },
          ...columns,
        ]}
      />
    </div>
  );
}

import { Check } from "lucide-react";
import type { Board, Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { isTied, scoreOf, stars } from "../../../kit/quiz/tiles";
import { Columns, PagedList, sliceOf } from "../../paging/PagedList";
import { Fit } from "../../parts/Fit";
import { competitorsOf } from "../competitors";
import { Signs } from "../Signs";
import styles from "./Ranking.module.css";

const ROW = { minWidth: 12.5, height: 1.5, largestScale: 1.5 };
const ROW_WITH_DETAIL = { ...ROW, minWidth: 15 };

export const byRank = (tiles: Tile[]) => [...tiles].sort((a, b) => a.rank - b.rank);

/** The figure that ranks a player first, and then the one beside it, if the first does not tell the whole story. */
function figuresOf({ rule, tiles, teams, set, reveal }: Board, locale: Locale): (tile: Tile) => string[] {
  const { t, exact } = locale;
  if (!rule) {
    const hasTieBreaks = !reveal && tiles.some(({ mark }) => mark && mark.tie_break !== null);
    const tieBreak = ({ mark }: Tile) => (mark && mark.tie_break !== null ? exact(mark.tie_break) : "");
    return (tile) => (hasTieBreaks ? [scoreOf(tile, locale), tieBreak(tile)] : [scoreOf(tile, locale)]);
  }
  if (set?.to_win) return ({ sets_won }) => [stars(sets_won)];
  if (teams.length > 0) return ({ points }) => [t("projector_quiz.points", { points })];
  const answersArePoints = tiles.every(({ points, correct }) => points === correct);
  return ({ points, score_line }) =>
    answersArePoints ? [score_line] : [t("projector_quiz.points", { points }), score_line];
}

/** Everyone, best first, with a line under the last who qualifies. */
export function Ranking({ board }: { board: Board }) {
  const locale = useLocale();
  const { t, number } = locale;
  const tiles = competitorsOf(board).filter((tile) => !tile.is_hidden);
  const hasLine = !board.tie && !board.reveal;
  const figures = figuresOf(board, locale);
  const hasDetail = tiles.some((tile) => figures(tile).length > 1);
  const ranked = byRank(tiles);
  const last = ranked.filter(({ qualifies }) => qualifies).at(-1);
  const row = (tile: Tile) => (
    <li
      key={tile.person.id}
      className={classes(styles.row, tile.qualifies && styles.qualifies, tile === last && hasLine && styles.line)}
      aria-label={tile.person.name}
      data-testid="rank"
      data-qualifies={tile.qualifies}
      data-detailed={hasDetail || undefined}
    >
      <Fit className={styles.rank}>{number(tile.rank)}</Fit>
      <Fit wraps>{tile.person.name}</Fit>
      {figures(tile).map((figure, index) => (
        <Fit key={index} className={index === 0 ? styles.score : styles.detail}>
          <Signs>{figure}</Signs>
        </Fit>
      ))}
      <Fit className={styles.outcome}>
        {tile.qualifies && <Check aria-label={t("projector_quiz.qualified")} />}
        {isTied(board, tile) && t("projector_quiz.in_tie")}
        {tile.state === "lose" && !tile.qualifies && tile.main_line}
      </Fit>
    </li>
  );
  return (
    <PagedList className={styles.list} total={tiles.length} cell={hasDetail ? ROW_WITH_DETAIL : ROW}>
      {(leaf) => <Columns leaf={leaf} rows={sliceOf(ranked, leaf.slice).map(row)} />}
    </PagedList>
  );
}

import type { QuizPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { scoreOf, stars } from "../../kit/quiz/tiles";
import { competitorsOf } from "../quiz/competitors";
import { byRank } from "../quiz/result/Ranking";
import styles from "./stream.module.css";

/** More would be too narrow to read. A larger field shows its leaders. */
const MOST_SHOWN = 12;

export function QuizBand({ pane: { name, board } }: { pane: QuizPane }) {
  const locale = useLocale();
  const { t, phrases } = locale;
  // Those whose papers have not been called are only names.
  const tiles = competitorsOf(board).filter(({ is_hidden }) => board.rule !== null || !is_hidden);
  const leaders = byRank(tiles).slice(0, MOST_SHOWN);
  const shown = board.rule ? tiles.filter((tile) => leaders.includes(tile)) : leaders;
  return (
    <section className={styles.band}>
      <h1>
        {board.rule && board.question > 0 ? phrases([name, t("phone.question", { number: board.question })]) : name}
      </h1>
      <ol className={styles.contenders}>
        {shown.map((tile) => (
          <li key={tile.person.id} data-state={tile.state}>
            <span>{tile.person.name}</span> <b>{board.rule ? tile.face.main : scoreOf(tile, locale)}</b>{" "}
            <small>
              {tile.face.detail} {stars(tile.sets_won)}
            </small>
          </li>
        ))}
      </ol>
    </section>
  );
}

import type { QuizPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import styles from "./stream.module.css";

/** More would be too narrow to read. A larger field shows its leaders. */
const MOST_SHOWN = 12;

export function QuizBand({ pane: { name, board } }: { pane: QuizPane }) {
  const { t, phrases } = useLocale();
  const shown = board.tiles.filter(({ rank }) => board.tiles.length <= MOST_SHOWN || rank <= MOST_SHOWN);
  return (
    <section className={styles.band}>
      <h1>{board.question > 0 ? phrases([name, t("phone.question", { number: board.question })]) : name}</h1>
      <ol className={styles.contenders}>
        {shown.map(({ person, main_line, score_line, state }) => (
          <li key={person.id} data-state={state}>
            <span>{person.name}</span>
            <b>{main_line}</b>
            <small>{score_line}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

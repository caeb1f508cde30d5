import type { Board } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Label } from "../../parts/Label";
import { PLATES } from "../field/arrangement";
import { Seats } from "../field/Seats";
import { Plate } from "./Plate";
import { byRank, Ranking } from "./Ranking";
import styles from "./Result.module.css";

/** A paper's qualifiers as they are called: the latest on plates, beside all who have been called so far. */
export function QualifierReveal({ board, narrow }: { board: Board; narrow: boolean }) {
  const { t } = useLocale();
  const latest = byRank(board.tiles).filter(({ person }) => board.reveal?.latest.includes(person.id));
  if (latest.length === 0) return <Ranking board={board} />;
  return (
    <div className={classes(styles.result, styles.calling, narrow && styles.stacked)}>
      <section className={styles.part}>
        <Label className={styles.honour}>{t("projector_quiz.called")}</Label>
        <Seats tiles={latest} shapes={PLATES}>
          {(tile, seat) => <Plate key={tile.person.id} tile={tile} seat={seat} />}
        </Seats>
      </section>
      <section className={styles.part}>
        <Label>{t("projector_quiz.called_so_far")}</Label>
        <Ranking board={board} />
      </section>
    </div>
  );
}

import { useState } from "react";
import type { Board, Span } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { coreNow } from "../../../kit/time";

import { Label } from "../../parts/Label";

import { Confetti } from "../../parts/Confetti";
import { competitorsOf } from "../competitors";
import { PLATES } from "../field/arrangement";
import { Seats } from "../field/Seats";
import { Plate } from "./Plate";
import { byRank, Ranking } from "./Ranking";
import styles from "./Result.module.css";

/** A window that is opened later than this after the last answer throws no confetti. */
const JUST_WON: Span = 10_000;

/** Who goes through, beside the whole ranking. */
export function Result({ board, ahead, narrow }: { board: Board; ahead: Span; narrow: boolean }) {
  const { t } = useLocale();
  const [isNews] = useState(() => coreNow(ahead) - (board.latest?.at ?? -Infinity) < JUST_WON);
  const qualifiers = byRank(board.tiles).filter(({ qualifies }) => qualifies);
  if (qualifiers.length === 0) return <Ranking board={board} />;
  const hasChampion = board.has_champion;
  const teams = byRank(competitorsOf(board)).filter((tile) => tile.qualifies && tile.team !== null);
  // One team is shown by its members, and several by their names.
  const honoured = teams.length > 1 ? teams : qualifiers;
  const honour = t(
    hasChampion ? (teams.length > 0 ? "projector_quiz.winners" : "common.champion") : "projector_quiz.qualifiers",
  );
  return (
    <div className={classes(styles.result, narrow && styles.stacked)}>
      {hasChampion && isNews && <Confetti />}
      <section className={styles.part}>
        <Label className={styles.honour}>
          {teams.length === 1 ? `${honour} · ${teams[0]?.person.name ?? ""}` : honour}
        </Label>
        <Seats tiles={honoured} shapes={PLATES}>
          {(tile, seat) => <Plate key={tile.person.id} tile={tile} seat={seat} />}
        </Seats>
      </section>
      <section className={styles.part}>
        <Label>{t("projector_quiz.ranking")}</Label>
        <Ranking board={board} />
      </section>
    </div>
  );
}

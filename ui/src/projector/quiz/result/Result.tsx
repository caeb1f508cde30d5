import { useState } from "react";
import type { Board, Span, Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { coreNow } from "../../../kit/time";
import { Fit } from "../../parts/Fit";
import { Label } from "../../parts/Label";
import tones from "../../parts/tones.module.css";
import { Confetti } from "../../podium/Confetti";
import { PLATES } from "../field/arrangement";
import { Seats } from "../field/Seats";
import type { Seat } from "../field/Seats";
import { Name } from "../names/Name";
import { billingOf } from "../names/script";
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
  return (
    <div className={classes(styles.result, narrow && styles.stacked)}>
      {hasChampion && isNews && <Confetti />}
      <section className={styles.part}>
        <Label className={styles.honour}>{t(hasChampion ? "room.champion" : "board.qualifiers")}</Label>
        <Seats tiles={qualifiers} shapes={PLATES}>
          {(tile, seat) => <Plate key={tile.person.id} tile={tile} seat={seat} />}
        </Seats>
      </section>
      <section className={styles.part}>
        <Label>{t("board.ranking")}</Label>
        <Ranking board={board} />
      </section>
    </div>
  );
}

function Plate({ tile, seat: { nameArea, vertical, largestName, style } }: { tile: Tile; seat: Seat }) {
  const { ordinal } = useLocale();
  return (
    <li
      className={classes(styles.plate, tones.medal)}
      style={style}
      aria-label={tile.person.name}
      data-testid="qualifier"
    >
      <Fit className={styles.place}>{ordinal(tile.place ?? tile.rank)}</Fit>
      <div className={vertical ? styles.upright : styles.name}>
        <Name {...billingOf(tile)} {...nameArea} vertical={vertical} largest={largestName} />
      </div>
    </li>
  );
}

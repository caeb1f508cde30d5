import { Circle, X } from "lucide-react";
import type { CSSProperties } from "react";

import type { LegView, Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Swatch } from "../../../kit/quiz/Attack25Panels";
import { stars } from "../../../kit/quiz/tiles";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import { Name } from "../names/Name";
import { billingOf } from "../names/script";
import plates from "../plates.module.css";
import { Signs } from "../Signs";
import { flagOf } from "./flag";
import type { Circumstances } from "./flag";
import { RiskView } from "./RiskView";
import { linesBelow } from "./rows";
import type { Rows } from "./rows";
import type { Seat } from "./Seats";
import styles from "./Tile.module.css";

/** In a strip, the flag takes this much of the name's line. */
const FLAG_SHARE = 0.28;

interface Props extends Omit<Circumstances, "showsSpare"> {
  rows: Rows;
  seed: string | null;
  leg: LegView | null;
  tile: Tile;
  seat: Seat;
  /** The verdict on the answer that this player has just given. */
  verdict: "correct" | "wrong" | null;
}

export function TileView({ tile, seat, rows, seed, leg, verdict, ...circumstances }: Props) {
  const locale = useLocale();
  const flag = flagOf(tile, { ...circumstances, showsSpare: rows.spare }, locale);
  const { risk, face } = tile;
  const { shape, nameArea, vertical, largestName, needsNote } = seat;
  const below = linesBelow(rows);
  const width = nameArea.width - (flag && shape === "strip" ? seat.width * FLAG_SHARE : 0);
  const Mark = verdict === "correct" ? Circle : X;
  return (
    <li
      className={classes(
        styles.tile,
        styles[shape],
        vertical && styles.upright,
        (tile.state === "win" || tile.qualifies) && classes(styles.won, tones.medal),
      )}
      style={{ "--below": below } as CSSProperties}
      data-plain={below === 0 || undefined}
      aria-label={tile.person.name}
      data-testid="tile"
      data-state={tile.cannot_answer?.kind === "is_out" ? "lose" : tile.state}
      data-flag={flag?.kind}
      data-tier={risk?.tier ?? undefined}
      data-reach={risk?.one_from_winning || undefined}
      data-fatal={risk?.misses_left === 0 || undefined}
      data-verdict={verdict ?? undefined}
    >
      {rows.seed && (
        <div className={classes(styles.seed, plates.plate)} data-plate={tile.plate ?? undefined}>
          <Fit className={styles.seedText} testId="seed">
            {seed}
          </Fit>
        </div>
      )}
      <div className={styles.head}>
        <Fit className={styles.flag} wraps={shape === "strip"}>
          {flag?.says}
        </Fit>
        <div className={styles.name}>
          <Name
            {...billingOf(tile)}
            width={width}
            height={nameArea.height}
            vertical={vertical}
            largest={largestName}
            needsNote={needsNote}
          />
        </div>
      </div>
      <div className={styles.figures}>
        <Fit className={styles.main} testId="main-line">
          <Signs>{face.main}</Signs>
        </Fit>
        <Fit className={styles.score} testId="score-line">
          <Signs>{face.detail}</Signs>
        </Fit>
        <div className={styles.risk}>
          {risk && <RiskView risk={risk} rows={rows} />}
          {rows.extra && (
            <Fit className={styles.extra} testId={rows.extra}>
              {rows.extra === "sets" && <span className={styles.stars}>{stars(tile.sets_won)}</span>}
              {rows.extra === "leg" && leg && risk && locale.t("projector_quiz.leg", leg)}
              {rows.extra === "colour" && <Swatch seat={tile.seat} />}
            </Fit>
          )}
        </div>
        {verdict && <Mark className={styles.mark} />}
      </div>
    </li>
  );
}

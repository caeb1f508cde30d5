import { Circle, X } from "lucide-react";
import type { Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import { Name } from "../names/Name";
import { billingOf } from "../names/script";
import { Signs } from "../Signs";
import { flagOf } from "./flag";
import type { Circumstances } from "./flag";
import { RiskView } from "./RiskView";
import type { Seat } from "./Seats";
import styles from "./Tile.module.css";

/** In a strip, the flag takes this much of the name's line. */
const FLAG_SHARE = 0.28;

interface Props extends Circumstances {
  tile: Tile;
  seat: Seat;
  /** The verdict on the answer that this player has just given. */
  verdict: "correct" | "wrong" | null;
}

export function TileView({ tile, seat, verdict, ...circumstances }: Props) {
  const flag = flagOf(tile, circumstances, useLocale());
  const { risk } = tile;
  const { shape, nameArea, vertical, largestName } = seat;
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
      style={seat.style}
      aria-label={tile.person.name}
      data-testid="tile"
      data-state={tile.state}
      data-flag={flag?.kind}
      data-tier={risk?.tier ?? undefined}
      data-reach={risk?.one_from_winning || undefined}
      data-fatal={risk?.misses_left === 0 || undefined}
      data-verdict={verdict ?? undefined}
    >
      <div className={styles.head}>
        <Fit className={styles.flag}>{flag?.says}</Fit>
        <div className={styles.name}>
          <Name {...billingOf(tile)} width={width} height={nameArea.height} vertical={vertical} largest={largestName} />
        </div>
      </div>
      <div className={styles.figures}>
        <Fit className={styles.main} testId="main-line">
          {tile.main_line}
        </Fit>
        <Fit className={styles.score} testId="score-line">
          <Signs>{tile.score_line}</Signs>
        </Fit>
        <div className={styles.risk}>{risk && <RiskView risk={risk} />}</div>
        {verdict && <Mark className={styles.mark} />}
      </div>
    </li>
  );
}

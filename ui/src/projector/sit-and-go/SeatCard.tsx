import type { ReactNode } from "react";
import type { SngPlayer } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import styles from "./SeatCard.module.css";

interface Props {
  /** `undefined` for an open seat. */
  player?: SngPlayer;
  badge: ReactNode;
  tag?: string;
  /** It is their turn. */
  lit?: boolean;
  /** A last line. */
  children?: ReactNode;
}

/** One player's seat, with their rating. It takes its size from the font. */
export function SeatCard({ player, badge, tag, lit, children }: Props) {
  const { t } = useLocale();
  return (
    <li className={classes(styles.card, (!player || player.finish) && styles.vacant, lit && styles.lit)}>
      <span className={styles.badge}>{badge}</span>
      <div className={styles.lines}>
        <Fit className={styles.name} wraps>
          {player?.player.name ?? t("projector_sng.open_seat")}
        </Fit>
        {player && (
          <div className={styles.facts}>
            <Fit>{player.rating && t("projector_sng.rating_of", { rating: player.rating.shown_before })}</Fit>
            {tag && <Fit className={styles.tag}>{tag}</Fit>}
          </div>
        )}
        {children}
      </div>
    </li>
  );
}

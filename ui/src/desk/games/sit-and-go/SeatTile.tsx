import type { ReactNode } from "react";
import type { SngPlayer } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Badge } from "../../widgets/Text";
import { usePoker } from "../poker/context";
import styles from "./sitAndGo.module.css";

interface Props {
  seated: SngPlayer;
  hasTurn?: boolean;
  /** Shown at the bottom of the tile. */
  children?: ReactNode;
}

/** One player's seat. A click opens the player. */
export function SeatTile({ seated, hasTurn, children }: Props) {
  const { t, number, place } = useLocale();
  const { started, openPlayer } = usePoker();
  const { player, seat, rating, finish, away } = seated;
  return (
    <li aria-current={hasTurn} className={classes(styles.seat, (finish ?? away) && styles.absent)}>
      <header>
        {seat !== null && <i>{seat}</i>}
        {seated.is_host && !started && <Badge>{t("sng.host")}</Badge>}
        {seated.has_first_button && <Badge>{t("sng.first_button")}</Badge>}
        {away && !finish && <Badge live>{t("sng.away")}</Badge>}
        {rating && (
          <p>
            {t("sng.rating")} <b>{number(rating.shown_before)}</b>
          </p>
        )}
      </header>
      <button type="button" className={styles.name} onClick={() => openPlayer(player.id)}>
        {player.name}
      </button>
      {finish ? <p className={styles.finish}>{t("desk.finished_in", { place: place(finish) })}</p> : children}
    </li>
  );
}

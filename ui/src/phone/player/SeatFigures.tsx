import type { PokerGlance, Seat } from "../../bindings";
import { useLocale } from "../../kit/locale";
import styles from "./player.module.css";

export function SeatFigures({ game, seat }: { game: PokerGlance; seat: Seat }) {
  const { t } = useLocale();
  const name = new Map(game.table_names).get(seat.table);
  return (
    <dl className={styles.seat} data-testid="your-seat">
      {!game.is_sit_and_go && (
        <div>
          <dt>{t("room.table")}</dt>
          <dd data-named={name && ""}>{name ?? seat.table}</dd>
        </div>
      )}
      <div>
        <dt>{t("room.seat")}</dt>
        <dd>{seat.seat}</dd>
      </div>
    </dl>
  );
}

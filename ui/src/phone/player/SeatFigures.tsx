import type { PokerPhoneView, Seat } from "../../bindings";
import { useLocale } from "../../kit/locale";
import styles from "./player.module.css";

export function SeatFigures({ game, seat }: { game: PokerPhoneView; seat: Seat }) {
  const { t } = useLocale();
  const name = new Map(game.table_names).get(seat.table);
  return (
    <dl className={styles.seat} data-testid="your-seat">
      {!game.is_sit_and_go && (
        <div>
          <dt>{t("common.table_label")}</dt>
          <dd data-named={name && ""}>{name ?? seat.table}</dd>
        </div>
      )}
      <div>
        <dt>{t("common.seat_label")}</dt>
        <dd>{seat.seat}</dd>
      </div>
    </dl>
  );
}

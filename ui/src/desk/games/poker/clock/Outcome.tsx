import { useLocale } from "../../../../kit/locale";
import { Gold, Hint } from "../../../widgets/Text";
import { usePoker } from "../context";
import styles from "./clock.module.css";

/** What takes the clock's place once the game is over. */
export function Outcome({ hasNames = true }: { hasNames?: boolean }) {
  const { t } = useLocale();
  const { room } = usePoker();
  const winners = room.placings.filter(({ place }) => place === 1).map(({ player }) => player.name);
  if (room.status === "bagged") {
    return (
      <section className={styles.outcome}>
        <h2>{t("festival.went_through", { count: room.remaining })}</h2>
      </section>
    );
  }
  if (!hasNames && room.status === "completed") {
    return (
      <section className={styles.outcome}>
        <h2>{t("desk.status_completed")}</h2>
      </section>
    );
  }
  return (
    <section className={styles.outcome}>
      <Hint>{t(room.status === "cancelled" ? "desk.cancelled_text" : "desk.winner", { count: winners.length })}</Hint>
      <h2>{room.status === "cancelled" ? t("desk.status_cancelled") : <Gold>{winners.join(" · ")}</Gold>}</h2>
    </section>
  );
}

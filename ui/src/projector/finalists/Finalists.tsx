import type { Finalist } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import styles from "./finalists.module.css";

/** Everyone at the final table, by seat. */
export function Finalists({ finalists, narrow }: { finalists: Finalist[]; narrow: boolean }) {
  const { t, number } = useLocale();
  const rows = Math.ceil(finalists.length / (narrow ? 4 : 5));
  const columns = Math.ceil(finalists.length / rows);
  const counted = finalists.some(({ stack }) => stack !== null);
  return (
    <div className={styles.band}>
      <Label className={styles.title}>{t("projector_poker.final_table")}</Label>
      <ul className={styles.table} style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
        {finalists.map(({ player, seat, stack }) => (
          <li key={player.id} className={styles.card}>
            <span className={styles.seat}>{seat.seat}</span>
            <div>
              <Fit wraps>{player.name}</Fit>
              {counted && <Fit className={styles.stack}>{stack !== null && number(stack)}</Fit>}
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}

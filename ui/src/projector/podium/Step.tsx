import { Trophy } from "lucide-react";
import type { Currency, Placing } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import styles from "./Step.module.css";

export function Step({ placing, currency, order }: { placing: Placing; currency: Currency; order: number }) {
  const { t, money, place } = useLocale();
  return (
    <li className={styles.step} style={{ order }} data-place={placing.place} data-testid="placing">
      {placing.place === 1 && (
        <Fit className={styles.crown}>
          <Trophy />
          {t("room.champion")}
        </Fit>
      )}
      <Fit className={styles.name} wraps>
        {placing.player.name}
      </Fit>
      <div className={styles.block}>
        <Fit className={styles.place}>{place(placing)}</Fit>
        {placing.prize > 0 && <Fit className={styles.prize}>{money(placing.prize, currency)}</Fit>}
      </div>
    </li>
  );
}

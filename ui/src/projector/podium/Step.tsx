import { Trophy } from "lucide-react";
import type { Currency, Placing } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { prizeWords, winsSomething } from "../prizes/words";
import styles from "./Step.module.css";

export function Step({ placing, currency, order }: { placing: Placing; currency: Currency; order: number }) {
  const locale = useLocale();
  const { t, place } = locale;
  return (
    <li className={styles.step} style={{ order }} data-place={placing.place} data-testid="placing">
      {placing.place === 1 && (
        <Fit className={styles.crown}>
          <Trophy />
          {t("common.champion")}
        </Fit>
      )}
      <Fit className={styles.name} wraps>
        {placing.player.name}
      </Fit>
      <div className={styles.block}>
        <Fit className={styles.place}>{place(placing)}</Fit>
        {winsSomething(placing) && (
          <Fit className={styles.prize} wraps={placing.award?.kind === "text"}>
            {prizeWords(placing, currency, locale)}
          </Fit>
        )}
      </div>
    </li>
  );
}

import type { SeasonStanding } from "../bindings";
import { useLocale } from "./locale";
import styles from "./RankMovement.module.css";

/** How many ranks a player rose or fell with a season's latest game. */
export function RankMovement({ ranks }: { ranks: SeasonStanding["movement"] }) {
  const { t, number } = useLocale();
  if (ranks === null) return <span className={styles.still}>{t("seasons.newcomer")}</span>;
  const way = ranks === 0 ? "still" : ranks > 0 ? "up" : "down";
  const count = Math.abs(ranks);
  return (
    <span role="img" aria-label={t(`seasons.${way}`, { count })} className={styles[way]}>
      {ranks === 0 ? "–" : `${ranks > 0 ? "▲" : "▼"}${number(count)}`}
    </span>
  );
}

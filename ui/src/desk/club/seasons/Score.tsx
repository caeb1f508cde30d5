import type { RecentScore } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Gold } from "../../widgets/Text";
import styles from "./seasons.module.css";

/** One game's points: gold for a win, and in brackets if they are dropped. */
export function Score({ score, hasFractions }: { score: RecentScore | null; hasFractions: boolean }) {
  const locale = useLocale();
  if (!score) return <span className={styles.muted}>·</span>;
  const points = locale.points(score.points, hasFractions);
  if (!score.dropped) return score.place === 1 ? <Gold>{points}</Gold> : points;
  return (
    <span role="img" aria-label={locale.t("seasons.dropped", { points })} className={styles.muted}>
      ({points})
    </span>
  );
}

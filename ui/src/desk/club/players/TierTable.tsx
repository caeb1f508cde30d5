import type { TierCount } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { TierMark } from "../../widgets/TierMark";
import styles from "./TierTable.module.css";

export const TIERS = [1, 2, 3, 4];
const NO_ANSWERS: TierCount = { correct: 0, wrong: 0 };

export const sumOfCounts = (counts: (TierCount | undefined)[]) =>
  counts.reduce<TierCount>(
    (total, count = NO_ANSWERS) => ({ correct: total.correct + count.correct, wrong: total.wrong + count.wrong }),
    NO_ANSWERS,
  );

export function TierTable({ rows }: { rows: { name: string; tiers: TierCount[]; isTotal?: boolean }[] }) {
  const { t } = useLocale();
  return (
    <table className={styles.table}>
      <caption>{t("contest.by_tier")}</caption>
      <thead>
        <tr>
          <td />
          {TIERS.map((tier) => (
            <th key={tier} scope="col">
              <TierMark tier={tier}>{t("contest.tier", { tier })}</TierMark>
            </th>
          ))}
          <th scope="col">{t("contest.all_tiers")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, tiers, isTotal }, row) => (
          <tr key={row} className={isTotal ? styles.total : undefined}>
            <th scope="row">{name}</th>
            {[...tiers, sumOfCounts(tiers)].map((count, column) => (
              <td key={column}>
                <Rates {...count} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rates({ correct, wrong }: TierCount) {
  const { t } = useLocale();
  if (correct + wrong === 0) return "–";
  // Rounded once, so that the two make 100.
  const percent = Math.round((100 * correct) / (correct + wrong));
  return (
    <div className={styles.rates}>
      <span>{t("contest.correct_rate", { correct, percent })}</span>{" "}
      <span>{t("contest.wrong_rate", { wrong, percent: 100 - percent })}</span>
      <i aria-hidden style={{ backgroundSize: `${percent}% 100%` }} />
    </div>
  );
}

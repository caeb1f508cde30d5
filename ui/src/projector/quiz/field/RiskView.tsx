import { Heart, TriangleAlert, X } from "lucide-react";
import type { MissCost, Risk } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { costToShow } from "../../../kit/quiz/missCost";
import { Fit } from "../../parts/Fit";
import styles from "./Risk.module.css";
import type { Rows } from "./rows";

/** What the next miss costs, and how many can be survived. `Legend` explains the signs. */
export function RiskView({ risk, rows }: { risk: Risk; rows: Rows }) {
  const locale = useLocale();
  const { misses_left } = risk;
  const cost = rows.cost && costOf(costToShow(risk), locale);
  return (
    <>
      {cost && (
        <Fit className={styles.cost} testId="miss-cost">
          <X />
          {cost}
        </Fit>
      )}
      {rows.spare && misses_left !== null && (
        <Fit className={styles.left} testId="misses-left">
          {misses_left === 0 ? <TriangleAlert /> : <Heart fill="currentColor" />}
          {misses_left === 0 ? locale.t("projector_quiz.fatal") : locale.number(misses_left)}
        </Fit>
      )}
    </>
  );
}

function costOf(cost: MissCost, { t, score }: Locale): string | null {
  switch (cost.kind) {
    case "miss":
      return null;
    case "locks":
      return t("projector_quiz.cost_locks");
    case "penalty":
      return t("projector_quiz.cost_penalty", { points: cost.points });
    case "falls_to":
      return t("projector_quiz.cost_falls_to", { points: score(cost.points) });
    case "sits_out":
      return t("projector_quiz.cost_sits_out", { count: cost.questions });
  }
}

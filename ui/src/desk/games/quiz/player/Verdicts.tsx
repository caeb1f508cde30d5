import { Circle, X } from "lucide-react";

import type { PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Keys } from "../../../widgets/Keys";
import styles from "../Round.module.css";
import { useAnswer } from "../useRoundKeys";

/** The way to score a seat that has no key: find it, then Enter or Shift Enter. */
export function Verdicts({ player, onClose }: { player: PlayerId; onClose: () => void }) {
  const { t } = useLocale();
  const answer = useAnswer();

  function give(verdict: "correct" | "wrong") {
    onClose();
    answer({ verdict, player });
  }

  return (
    <div
      className={styles.pair}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !event.shiftKey) return;
        event.preventDefault();
        give("wrong");
      }}
    >
      <Button data-autofocus size="large" icon={Circle} className={styles.correct} onClick={() => give("correct")}>
        {t("quiz.correct")} <Keys pressed="Enter" />
      </Button>
      <Button size="large" icon={X} className={styles.wrong} onClick={() => give("wrong")}>
        {t("quiz.wrong")} <Keys pressed="Shift Enter" />
      </Button>
    </div>
  );
}

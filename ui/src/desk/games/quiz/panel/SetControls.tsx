import { Play, Square } from "lucide-react";

import { useLocale } from "../../../../kit/locale";
import { setStep } from "../../../../kit/quiz/tiles";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";

/** Ends the set, or starts the next. */
export function SetButton() {
  const { t } = useLocale();
  const { board, score } = useRound();
  const step = setStep(board);
  if (!step) return null;
  if (step.op === "next_set") {
    return (
      <Button size="large" tone="primary" icon={Play} onClick={() => void score({ op: "next_set" })}>
        {t("quiz.next_set", { number: step.number })}
      </Button>
    );
  }
  return (
    <Button tone={step.isDue ? "primary" : "plain"} icon={Square} onClick={() => void score({ op: "end_set" })}>
      {t("quiz.end_set")}
    </Button>
  );
}

import { Play, Square } from "lucide-react";

import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";

/** Ends the set, or starts the next. It renders nothing in a round without sets, or during a play-off. */
export function SetButton() {
  const { t } = useLocale();
  const { board, score } = useRound();
  const { set, status, time_left } = board;
  if (!set || status !== "running" || set.phase === "play_off") return null;
  if (set.phase === "over") {
    return (
      <Button size="large" tone="primary" icon={Play} onClick={() => void score({ op: "next_set" })}>
        {t("quiz.next_set", { number: set.number + 1 })}
      </Button>
    );
  }
  const isTimeUp = time_left?.kind === "held" && time_left.left === 0;
  return (
    <Button tone={isTimeUp ? "primary" : "plain"} icon={Square} onClick={() => void score({ op: "end_set" })}>
      {t("quiz.end_set")}
    </Button>
  );
}

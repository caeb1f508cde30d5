import { Check, ChevronsRight, Flag, Play } from "lucide-react";

import { useLocale } from "../../../../kit/locale";
import { isWritten } from "../../../../kit/quiz/tiles";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import { keysScore, useAnswer } from "../useRoundKeys";
import { SetButton } from "./SetControls";
import { Timer } from "./Timer";

export function BuzzerControls() {
  const { t } = useLocale();
  const { describe } = useDesk();
  const { round, board, tiles, score } = useRound();
  const answer = useAnswer();
  const { cannot_start, cannot_pass } = round.desk;
  const about = tiles.find(
    ({ person }) => cannot_start && "player" in cannot_start && cannot_start.player === person.id,
  );
  const awaited = board.status === "running" && board.panels?.awaited;
  return (
    <>
      {board.time_left && <Timer countdown={board.time_left} />}
      {board.status === "registering" && (
        <>
          <StartButton />
          {cannot_start && <Hint>{describe({ failure: cannot_start, player_name: about?.person.name ?? null })}</Hint>}
        </>
      )}
      {keysScore(board) && !cannot_pass && (
        <Button
          size="large"
          tone={isWritten(board) ? "primary" : "plain"}
          icon={isWritten(board) ? Check : ChevronsRight}
          onClick={() => answer({ verdict: "through" })}
        >
          {t(isWritten(board) ? "quiz.score_written" : "quiz.through")} <kbd>.</kbd>
        </Button>
      )}
      {isWritten(board) && !cannot_pass && <Hint>{t("quiz.written_hint")}</Hint>}
      {awaited && <strong>{t(`quiz.panel_${awaited[1]}`, { player: awaited[0].name })}</strong>}
      <SetButton />
      {board.set?.is_hidden && <Hint>{t("quiz.scores_hidden")}</Hint>}
      {board.status === "running" && !board.awaits_last_question && (
        <Button tone="quiet" icon={Flag} onClick={() => void score({ op: "end" })}>
          {t("quiz.end")}
        </Button>
      )}
    </>
  );
}

export function StartButton() {
  const { t } = useLocale();
  const { round, score } = useRound();
  return (
    <Button
      tone="primary"
      size="large"
      icon={Play}
      disabled={round.desk.cannot_start !== null}
      onClick={() => void score({ op: "start" })}
    >
      {t("quiz.start")}
    </Button>
  );
}

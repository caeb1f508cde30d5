import { ChevronsRight, Flag, Play, RotateCcw } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { NextRoundButton } from "../contest/NextRoundButton";
import { useRound } from "../context";
import { Recent } from "../entries/Recent";
import { keysScore, useAnswer } from "../useRoundKeys";
import styles from "./panel.module.css";
import { Prompts } from "./Prompts";
import { Timer } from "./Timer";

/** The side panel, shown on every tab. Anything that appears and disappears is here, so that the tiles never move. */
export function Panel() {
  const { t } = useLocale();
  const { describe } = useDesk();
  const { round, board, score } = useRound();
  const answer = useAnswer();
  const { cannot_start, cannot_pass } = round.desk;
  const isPaper = board.format === "paper";
  return (
    <aside className={styles.panel}>
      <Heading />
      {board.time_left && <Timer countdown={board.time_left} />}
      {board.status === "registering" && isPaper && <Hint>{t("quiz.paper_starts")}</Hint>}
      {board.status === "registering" && !isPaper && (
        <>
          <StartButton />
          {cannot_start && <Hint>{describe({ failure: cannot_start, player_name: null })}</Hint>}
        </>
      )}
      {keysScore(board) && !cannot_pass && (
        <Button size="large" icon={ChevronsRight} onClick={() => answer({ verdict: "through" })}>
          {t("quiz.through")} <kbd>.</kbd>
        </Button>
      )}
      {board.status === "running" && !board.awaits_last_question && (
        <Button tone={isPaper ? "primary" : "quiet"} icon={Flag} onClick={() => void score({ op: "end" })}>
          {t("quiz.end")}
        </Button>
      )}
      <Prompts />
      {board.status === "completed" && <NextRoundButton />}
      {board.ending === "by_hand" && board.status !== "cancelled" && (
        <Button tone="quiet" icon={RotateCcw} onClick={() => void score({ op: "reopen" })}>
          {t("quiz.reopen")}
        </Button>
      )}
      {round.question_held_for !== null && <Hint>{t("quiz.held_for", { round: round.question_held_for })}</Hint>}
      {keysScore(board) && <Recent />}
    </aside>
  );
}

function Heading() {
  const { t, number } = useLocale();
  const { round, board, tiles } = useRound();
  const { format, question, question_limit, goal, lose_point, qualifiers, ending } = board;
  const rules = [
    t(`formats.${format}`),
    goal > 0 && t("quiz.goal", { goal }),
    lose_point !== null &&
      t(format === "swedish10" ? "quiz.out_at_penalty" : "quiz.out_at_misses", { limit: lose_point }),
    qualifiers !== null && t("quiz.qualifiers", { count: qualifiers }),
  ];
  const note = board.is_last_question ? "quiz.last_question" : board.question_is_open && "quiz.still_open";
  return (
    <header>
      {round.contest && <strong>{round.contest}</strong>}
      <Hint>{rules.filter(Boolean).join(" · ")}</Hint>
      {keysScore(board) ? (
        <h2 className={styles.figure}>
          <span>{t("quiz.question")}</span> {number(question)}
          {question_limit !== null && <small> / {number(question_limit)}</small>}
          {note && !ending && <em>{t(note)}</em>}
        </h2>
      ) : (
        <h2 className={styles.figure}>
          <span>{t("quiz.players")}</span> {number(tiles.length)}
        </h2>
      )}
      {ending && <p>{t(`quiz.ending_${ending}`)}</p>}
    </header>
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

import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";

import { useLocale } from "../../../../kit/locale";
import { placesOf, termsOf, titleOf } from "../../../../kit/quiz/ruleSummary";
import { isDraw } from "../../../../kit/quiz/tiles";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { NextRoundButton } from "../contest/NextRoundButton";
import { useRound } from "../context";
import { Recent } from "../entries/Recent";
import { keysScore } from "../useRoundKeys";
import styles from "./panel.module.css";
import { Prompts } from "./Prompts";
import { RevealControls } from "./RevealControls";

/** The side panel, shown on every tab. Anything that appears and disappears is here, so that the tiles never move. */
export function Panel({ children }: { children: ReactNode }) {
  const { t } = useLocale();
  const { round, board, score } = useRound();
  return (
    <aside className={styles.panel}>
      <Heading />
      {children}
      <Prompts />
      <RevealControls />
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
  const locale = useLocale();
  const { t, number } = locale;
  const { round, board, tiles, isMissNext } = useRound();
  const { question, question_limit, ending, set } = board;
  const rules = [
    titleOf(board, locale),
    set && t("projector_quiz.set", { number: set.number }),
    ...termsOf(board, locale),
    placesOf(board, locale),
  ];
  const about = board.is_last_question ? "quiz.last_question" : board.question_is_open && "quiz.still_open";
  const note = isMissNext ? "quiz.next_is_wrong" : about;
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
      {ending && (
        <p>
          {t(`quiz.ending_${ending}`)} {isDraw(board) && t("quiz.draw")}
        </p>
      )}
    </header>
  );
}

import { Eye, SkipForward } from "lucide-react";
import { useState } from "react";
import type { Reading as ReadingView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { IS_REMOTE } from "../../../../kit/transport";
import { useShortcuts } from "../../../shell/keys/shortcuts";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";
import styles from "./CurrentQuestion.module.css";

/** The question being read. Its answer is hidden until asked for, since the players may see this screen. */
export function CurrentQuestion({ reading: { set, row, question } }: { reading: ReadingView }) {
  const { t } = useLocale();
  const { round, board, score } = useRound();
  const isPrivate = (useClubQuery(IS_REMOTE ? null : queries.monitors())?.length ?? 0) > 1;
  const [askedFor, setAskedFor] = useState<number | null>(null);
  useShortcuts({ showAnswer: () => setAskedFor(askedFor === row ? null : row) });

  // Once play stops, the next row belongs to whichever round reads it.
  const canSkip = round.desk.cannot_pass === null;
  const isStopped = !canSkip && !board.awaits_last_question;
  return (
    <section aria-label={t("quiz.current_question")} className={styles.reading}>
      {isStopped && <span>{t("quiz.no_question_now")}</span>}
      {!isStopped && !question && <p className={styles.runOut}>{t("quiz.set_ran_out", { name: set.name })}</p>}
      {!isStopped && question && (
        <>
          <span>{question.number}</span>
          <p key={row}>
            {question.question} {question.reading && <small>{question.reading}</small>}
          </p>
          {isPrivate || askedFor === row ? (
            <p>
              <strong>{question.answer}</strong> {question.note && <small>{question.note}</small>}
            </p>
          ) : (
            <Button icon={Eye} onClick={() => setAskedFor(row)}>
              {t("quiz.show_answer")} <kbd>,</kbd>
            </Button>
          )}
          <Button
            tone="quiet"
            icon={SkipForward}
            title={t("quiz.skip_text")}
            disabled={!canSkip}
            onClick={() => void score({ op: "skip_question" })}
          >
            {t("quiz.skip")}
          </Button>
        </>
      )}
    </section>
  );
}

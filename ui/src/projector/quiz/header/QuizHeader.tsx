import type { Board, Countdown, QuizPane, Span } from "../../../bindings";
import { useBrand } from "../../../kit/brand";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { placesOf, termsOf, titleOf } from "../../../kit/quiz/ruleSummary";
import { clockFace, useTimeLeft } from "../../../kit/time";
import { Logo } from "../../brand/Logo";
import { Figure } from "../../parts/Figure";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import { Signs } from "../Signs";
import styles from "./QuizHeader.module.css";

export function QuizHeader({ pane: { name, contest, board, ahead } }: { pane: QuizPane }) {
  const locale = useLocale();
  const { t, number } = locale;
  const { status, question, question_limit: limit, time_left, set } = board;
  const occasion = [useBrand().name, contest].filter(Boolean).join(" · ");
  const title = [titleOf(board, locale), placesOf(board, locale)].filter(Boolean).join(" · ");
  const rule = termsOf(board, locale).join(t("projector_quiz.and"));
  const countsQuestions = board.rule !== null && status !== "cancelled" && question > 0;
  // A question of sudden death is beyond the limit.
  const isWithinLimit = limit !== null && question <= limit;
  const showsTime = status === "registering" || status === "running" || board.ending === "time_limit";
  return (
    <header className={styles.header}>
      <div className={styles.title}>
        <Logo />
        <div>
          {occasion && <Fit className={styles.contest}>{occasion}</Fit>}
          <Fit className={styles.name} wraps>
            {name}
          </Fit>
        </div>
      </div>
      <div className={styles.rule} data-testid="rule">
        <Fit>
          <Signs>{title}</Signs>
        </Fit>
        {rule && (
          <Fit className={styles.terms}>
            <Signs>{rule}</Signs>
          </Fit>
        )}
      </div>
      {set && (
        <div className={classes(styles.count, styles.set)}>
          <Figure label={t("projector_quiz.set_label")} testId="set-number">
            {set.of === null ? number(set.number) : t("projector_quiz.set_of", { number: set.number, of: set.of })}
          </Figure>
        </div>
      )}
      {countsQuestions && (
        <div className={styles.count}>
          <Figure label={t("projector_quiz.question_label")} testId="question-number">
            {isWithinLimit
              ? t("projector_quiz.question_of", { number: question, limit })
              : t("projector_quiz.question_number", { number: question })}
          </Figure>
        </div>
      )}
      {time_left && showsTime && <Time board={board} countdown={time_left} ahead={ahead} />}
    </header>
  );
}

function Time({ board, countdown, ahead }: { board: Board; countdown: Countdown; ahead: Span }) {
  const { t } = useLocale();
  const left = useTimeLeft(countdown, ahead);
  const isPaused = countdown.kind === "held" && board.status === "running";
  const timeUp = board.is_last_question ? "last_question" : "time_up";
  const state = left === 0 ? timeUp : isPaused ? "paused" : "time_left";
  return (
    <div className={classes(styles.count, state !== "time_left" && tones.vermilion)} data-testid="time">
      <Figure label={t(`projector_quiz.${state}`)}>{clockFace(left)}</Figure>
    </div>
  );
}

import type { Board, QuizPane } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
import { isDraw } from "../../../kit/quiz/tiles";
import { Fit } from "../../parts/Fit";
import { Label } from "../../parts/Label";
import type { QuizScene } from "../scene";
import { Signs } from "../Signs";
import styles from "./Foot.module.css";

interface Props {
  pane: QuizPane;
  scene: QuizScene;
  /** The latest answer has only just been scored. */
  isFresh: boolean;
}

interface News {
  kind: "notice" | "tie" | "correct" | "wrong" | "through";
  label?: string;
  says: string;
}

/** What has just happened, and the question that is over. Under tiles it keeps its height, so that they never move. */
export function Foot({ pane: { board, question_just_over: over }, scene, isFresh }: Props) {
  const locale = useLocale();
  const news = newsOf(board, locale);
  if (scene === "cancelled" || (scene !== "quiz_board" && !news && !over)) return null;
  return (
    <footer className={styles.foot}>
      {news && (
        <div className={styles.news} data-kind={news.kind} data-fresh={isFresh || undefined} data-testid="latest">
          {news.label && (
            <Label>
              <Signs>{news.label}</Signs>
            </Label>
          )}
          <Fit className={styles.says} wraps>
            {news.says}
          </Fit>
        </div>
      )}
      {over && (
        <>
          <div className={styles.question}>
            <span className={styles.number} data-testid="question-over">
              {locale.t("projector_quiz.question_over", { number: board.question_over })}
            </span>
            <Fit className={styles.text} testId="question" wraps>
              {over.question}
            </Fit>
          </div>
          <div className={styles.answer}>
            <Label>{locale.t("projector_quiz.answer")}</Label>
            <Fit className={styles.says} testId="answer" wraps>
              {over.answer}
            </Fit>
          </div>
        </>
      )}
    </footer>
  );
}

function newsOf(board: Board, locale: Locale): News | null {
  return waitingFor(board, locale) ?? (board.status === "completed" ? null : latestAnswer(board, locale));
}

/** What the round is waiting for, which comes before the last answer. */
function waitingFor(board: Board, { t }: Locale): News | null {
  const { status, rule, tie, set, reveal, panels, tiles } = board;
  if (tie) {
    const facts = { players: tie.players.length, count: tie.places };
    if (status === "running")
      return {
        kind: "tie",
        label: t(set?.is_about_staying ? "projector_quiz.to_stay" : "projector_quiz.for_the_lead", facts),
        says: t("quiz.play_off"),
      };
    return {
      kind: "tie",
      label: t("projector_quiz.tie_for", facts),
      says: t(status === "sudden_death" ? "formats.status_sudden_death" : "projector_quiz.tie"),
    };
  }
  const isCalling = tiles.some((tile) => !tile.is_hidden);
  if (reveal && isCalling)
    return reveal.to_come > 0 ? { kind: "notice", says: t("projector_quiz.to_come", { count: reveal.to_come }) } : null;
  if (reveal && !rule && tiles.length > 0) return { kind: "notice", says: t("projector_quiz.being_marked") };
  if (isDraw(board)) return { kind: "notice", says: t("projector_quiz.draw") };
  if (status === "registering" && rule) return { kind: "notice", says: t("projector_poker.starts_soon") };
  if (status !== "running") return null;
  if (set?.phase === "over") {
    return set.taker
      ? { kind: "notice", label: t("projector_quiz.takes_set", { number: set.number }), says: set.taker.name }
      : { kind: "notice", says: t("projector_quiz.set_over", { number: set.number }) };
  }
  return panels?.awaited
    ? { kind: "correct", label: t(`projector_quiz.${panels.awaited[1]}_panel`), says: panels.awaited[0].name }
    : null;
}

function latestAnswer({ latest, question_is_open, set }: Board, { t }: Locale): News | null {
  const answer = latest?.void ? null : latest?.answer;
  if (answer?.verdict === "written")
    return { kind: "through", says: t("projector_quiz.written", { count: answer.correct.length }) };
  if (answer?.verdict !== "correct" && answer?.verdict !== "wrong" && answer?.verdict !== "through") {
    return set?.is_hidden ? { kind: "notice", says: t("projector_quiz.scores_hidden") } : null;
  }
  if (answer.verdict === "through") return { kind: "through", says: t("projector_quiz.through") };
  const label =
    answer.verdict === "correct"
      ? `○ ${t("projector_quiz.correct")}`
      : `× ${t(question_is_open ? "projector_quiz.still_open" : "projector_quiz.wrong")}`;
  return { kind: answer.verdict, label, says: answer.player.name };
}

import type { Board, QuizPane } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import type { Locale } from "../../../kit/locale";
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
          <Fit className={styles.question} testId="question" wraps>
            {over.question}
          </Fit>
          <div className={styles.answer}>
            <Label>{locale.t("board.answer")}</Label>
            <Fit className={styles.says} testId="answer" wraps>
              {over.answer}
            </Fit>
          </div>
        </>
      )}
    </footer>
  );
}

function newsOf({ status, format, tie, latest, tiles, question_is_open }: Board, { t }: Locale): News | null {
  if (tie) {
    const label = t("board.tie_for", { players: tie.players.length, count: tie.places });
    return { kind: "tie", label, says: t(status === "sudden_death" ? "formats.status_sudden_death" : "board.tie") };
  }
  if (status === "completed") return null;
  if (format === "paper") return tiles.length > 0 ? { kind: "notice", says: t("board.being_marked") } : null;
  if (status === "registering") return { kind: "notice", says: t("room.starts_soon") };

  const answer = latest?.void ? null : latest?.answer;
  if (!answer) return null;
  if (answer.verdict === "through") return { kind: "through", says: t("board.through") };
  const label =
    answer.verdict === "correct"
      ? `○ ${t("board.correct")}`
      : `× ${t(question_is_open ? "board.still_open" : "board.wrong")}`;
  return { kind: answer.verdict, label, says: answer.player.name };
}

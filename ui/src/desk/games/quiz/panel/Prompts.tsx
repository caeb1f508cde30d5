import { commands } from "../../../../bindings";
import type { TieView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";
import styles from "./panel.module.css";

/** What the round is waiting for the director to decide. */
export function Prompts() {
  const { t, duration } = useLocale();
  const { attempt } = useDesk();
  const { round, board, score } = useRound();
  const { gap } = round;
  return (
    <>
      {gap !== null && (
        <div className={styles.prompt}>
          <p>{t("desk.need_gap", { span: duration(gap) })}</p>
          <Button size="small" tone="primary" onClick={() => void score({ op: "give_back", gap_ms: gap })}>
            {t("desk.give_back")}
          </Button>
          <Button size="small" onClick={() => void attempt(() => commands.dismissGap(round.id))}>
            {t("desk.let_it_stand")}
          </Button>
        </div>
      )}
      {board.awaits_last_question && (
        <section aria-label={t("quiz.last_question")} className={styles.prompt}>
          {board.status === "running" && (
            <p>{t(board.set ? "quiz.set_last_question_text" : "quiz.last_question_text")}</p>
          )}
          <LastQuestionButtons />
        </section>
      )}
      {board.tie && (board.status === "running" ? <PlayOff tie={board.tie} /> : <Tie tie={board.tie} />)}
    </>
  );
}

export function LastQuestionButtons() {
  const { t } = useLocale();
  const { board, score } = useRound();
  return (
    <>
      <Button size="small" onClick={() => void score({ op: "allow_last_question" })}>
        {t("quiz.allow_last_question")}
      </Button>
      {board.status === "running" && !board.set && (
        <Button size="small" tone="primary" onClick={() => void score({ op: "end" })}>
          {t("quiz.show_result")}
        </Button>
      )}
    </>
  );
}

/** At the end of a set. It needs no decision, only answers. */
function PlayOff({ tie }: { tie: TieView }) {
  const { t } = useLocale();
  return (
    <section aria-label={t("quiz.play_off")} className={styles.prompt}>
      <h3>{t("quiz.play_off")}</h3>
      <p>
        {t("quiz.tie_places", { count: tie.places, players: tie.players.length })} {t("quiz.play_off_text")}
      </p>
    </section>
  );
}

function Tie({ tie }: { tie: TieView }) {
  const { t } = useLocale();
  const { round, board, open, score } = useRound();
  const isPlayedOff = board.status === "sudden_death";
  const title = t(isPlayedOff ? "formats.status_sudden_death" : "quiz.tie");
  return (
    <section aria-label={title} className={styles.prompt}>
      <h3>{title}</h3>
      <p>
        {t("quiz.tie_places", { count: tie.places, players: tie.players.length })}{" "}
        {isPlayedOff && t("quiz.sudden_death_text")}
      </p>
      {round.desk.earlier_ranks_settle_tie && (
        <Button size="small" onClick={() => void score({ op: "break_tie", by: "earlier_rank" })}>
          {t("quiz.by_earlier_rank")}
        </Button>
      )}
      {!isPlayedOff && board.rule && (
        <Button size="small" onClick={() => void score({ op: "break_tie", by: "sudden_death" })}>
          {t("quiz.by_sudden_death")}
        </Button>
      )}
      <Button size="small" onClick={() => open({ kind: "tie" })}>
        {t("quiz.by_hand")}
      </Button>
    </section>
  );
}

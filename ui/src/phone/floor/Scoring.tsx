import { Circle, Pause, Play, X } from "lucide-react";
import type { QuizPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { TimeLeft } from "../common/ClockCard";
import { Page } from "../common/Page";
import common from "../common/phone.module.css";
import { useFloor } from "./context";
import styles from "./floor.module.css";

/** A row for each seat, with correct and wrong under the thumb. */
export function Scoring({ pane: { board, ahead } }: { pane: QuizPane }) {
  const { t, phrases } = useLocale();
  const { chrome, play } = useFloor();
  const { status, time_left, tiles } = board;
  const isInPlay = status === "running" || status === "sudden_death";
  const isTimeRunning = time_left?.kind === "running";
  const foot = (
    <>
      {chrome.notice}
      <div className={classes(common.buttons, styles.through)}>
        {time_left && isInPlay && !board.awaits_last_question && (
          <button
            type="button"
            title={t(isTimeRunning ? "desk.pause" : "desk.resume")}
            className={common.withIcon}
            onClick={() => play({ op: isTimeRunning ? "pause" : "resume" })}
          >
            {isTimeRunning ? <Pause size={18} /> : <Play size={18} />}
            <TimeLeft countdown={time_left} ahead={ahead} />
          </button>
        )}
        <button
          type="button"
          disabled={!isInPlay}
          onClick={() => play({ op: board.awaits_last_question ? "allow_last_question" : "through" })}
        >
          {t(board.awaits_last_question ? "quiz.allow_last_question" : "quiz.through")}
        </button>
      </div>
    </>
  );
  return (
    <Page header={chrome.header} isOffline={chrome.isOffline} foot={foot}>
      <h2>
        {isInPlay
          ? t("phone.question", { number: board.question })
          : t(status === "registering" ? "phone.not_started" : "phone.finished")}
      </h2>
      <ol className={classes(common.rows, styles.answers)}>
        {tiles.map(({ person, seat, main_line, score_line, cannot_answer }) => (
          <li key={person.id}>
            <span className={common.muted}>{seat}</span>
            <span className={common.grows}>
              <b>{person.name}</b>
              <small>{phrases([main_line, score_line].filter(Boolean))}</small>
            </span>
            {(["correct", "wrong"] as const).map((op) => (
              <button
                key={op}
                type="button"
                aria-label={t(`quiz.${op}_for`, { player: person.name })}
                className={classes(common.withIcon, styles[op])}
                disabled={cannot_answer !== null}
                onClick={() => play({ op, player: person.id })}
              >
                {op === "correct" ? <Circle strokeWidth={3} /> : <X strokeWidth={3} />}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </Page>
  );
}

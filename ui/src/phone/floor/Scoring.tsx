import { BellRing, Circle, Pause, Play, X } from "lucide-react";
import { useState } from "react";

import type { PlayerId, QuizCommand, QuizPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Panels } from "../../kit/Panels";
import { isWritten, NOTHING_MARKED, setStep, stars, withMark } from "../../kit/quizTiles";
import { TimeLeft } from "../common/ClockCard";
import { Page } from "../common/Page";
import common from "../common/phone.module.css";
import { useFloor } from "./context";
import styles from "./floor.module.css";

/** A row for each seat, with correct and wrong under the thumb. */
export function Scoring({ pane: { board, ahead } }: { pane: QuizPane }) {
  const { t, phrases } = useLocale();
  const { chrome, play } = useFloor();
  const { status, time_left, tiles, teams, panels, rule } = board;
  const step = setStep(board);
  const isInPlay = rule !== null && (status === "running" || status === "sudden_death");
  const [marked, setMarked] = useState(NOTHING_MARKED);
  const writes = isWritten(board);
  const give = (op: "correct" | "wrong", player: PlayerId) =>
    writes ? setMarked(withMark(marked, op, player)) : play({ op, player });

  /** What moves the round on. */
  function onward(): [QuizCommand, string] {
    if (board.awaits_last_question) return [{ op: "allow_last_question" }, t("quiz.allow_last_question")];
    if (step?.op === "next_set") return [{ op: "next_set" }, t("quiz.next_set", { number: step.number })];
    return writes ? [{ op: "written", ...marked }, t("quiz.score_written")] : [{ op: "through" }, t("quiz.through")];
  }
  const [next, nextLabel] = onward();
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
          onClick={() => {
            play(next);
            setMarked(NOTHING_MARKED);
          }}
        >
          {nextLabel}
        </button>
        {step?.op === "end_set" && step.isDue && (
          <button type="button" onClick={() => play({ op: "end_set" })}>
            {t("quiz.end_set")}
          </button>
        )}
      </div>
    </>
  );
  return (
    <Page header={chrome.header} isOffline={chrome.isOffline} foot={foot}>
      <h2>
        {isInPlay
          ? t("phone.question", { number: board.question })
          : t(status === "registering" ? "phone.not_started" : `formats.status_${status}`)}
      </h2>
      {teams.length > 0 && <p>{phrases(teams.map(({ name, face }) => `${name} ${face.main}`))}</p>}
      {panels?.awaited && <Panels panels={panels} onPick={(panel) => play({ op: "panel", panel })} />}
      <ol className={classes(common.rows, styles.answers)}>
        {tiles.map(({ person, seat, face, sets_won, cannot_answer }) => (
          <li key={person.id}>
            <span className={common.muted}>{seat}</span>
            <span className={common.grows}>
              <b>{person.name}</b>
              <small>{phrases([face.main, face.detail, stars(sets_won)].filter(Boolean))}</small>
            </span>
            {(["correct", "wrong"] as const).map((op) => (
              <button
                key={op}
                type="button"
                aria-pressed={
                  writes
                    ? op === "correct"
                      ? marked.correct.includes(person.id)
                      : marked.buzzer === person.id
                    : undefined
                }
                aria-label={t(writes && op === "wrong" ? "quiz.buzzer_for" : `quiz.${op}_for`, { player: person.name })}
                className={classes(common.withIcon, styles[op])}
                disabled={!rule || cannot_answer !== null}
                onClick={() => give(op, person.id)}
              >
                {op === "correct" ? <Circle strokeWidth={3} /> : writes ? <BellRing /> : <X strokeWidth={3} />}
              </button>
            ))}
          </li>
        ))}
      </ol>
    </Page>
  );
}

import { BellRing, Circle, Pause, Play, X } from "lucide-react";
import type { PlayerId, QuizPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { Digits } from "../../kit/Digits";
import { useLocale } from "../../kit/locale";
import { Attack25Panels } from "../../kit/quiz/Attack25Panels";
import { isWritten, setStep, stars } from "../../kit/quiz/tiles";
import { useBoardMarks } from "../../kit/quiz/useBoardMarks";
import { Page } from "../common/Page";
import common from "../common/phone.module.css";
import { stageOf } from "../common/stage";
import { useFloor } from "./context";
import styles from "./floor.module.css";

/** A row for each seat, with correct and wrong under the thumb. */
export function Scoring({ pane: { board, ahead } }: { pane: QuizPane }) {
  const locale = useLocale();
  const { t, phrases } = locale;
  const { chrome, play, attempt } = useFloor();
  const { status, time_left, tiles, teams, panels, rule } = board;
  const step = setStep(board);
  const isInPlay = rule !== null && (status === "running" || status === "sudden_death");
  const { marked, mark, enter } = useBoardMarks(board.question);
  const writes = isWritten(board);
  const give = (op: "correct" | "wrong", player: PlayerId) => (writes ? mark(op, player) : play({ op, player }));

  /** What moves the round on. */
  function onward(): [() => void, string] {
    if (board.awaits_last_question) return [() => play({ op: "allow_last_question" }), t("quiz.allow_last_question")];
    if (step?.op === "next_set") return [() => play({ op: "next_set" }), t("quiz.next_set", { number: step.number })];
    if (writes) return [() => enter((marked) => attempt({ op: "written", ...marked })), t("quiz.score_written")];
    return [() => play({ op: "through" }), t("quiz.through")];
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
            <Digits countdown={time_left} ahead={ahead} />
          </button>
        )}
        <button type="button" disabled={!isInPlay} onClick={next}>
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
      <h2>{rule === null && status === "running" ? t("formats.status_running") : stageOf(board, locale)}</h2>
      {teams.length > 0 && <p>{phrases(teams.map(({ name, face }) => `${name} ${face.main}`))}</p>}
      {panels?.awaited && <Attack25Panels panels={panels} onPick={(panel) => play({ op: "panel", panel })} />}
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

import { Pause, Play } from "lucide-react";
import type { Countdown } from "../../../../bindings";
import type { Board, QuizCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { MINUTE, useTimeLeft } from "../../../../kit/time";
import { Button, IconButton } from "../../../widgets/Button";
import { Ticking } from "../../../widgets/Ticking";
import { useRound } from "../context";
import styles from "./panel.module.css";

export function Timer({ countdown }: { countdown: Countdown }) {
  const { t } = useLocale();
  const { round, board, score } = useRound();
  const left = useTimeLeft(countdown, round.ahead);
  const isPaused = board.status === "running" && countdown.kind === "held" && left > 0;
  const adjust = (by: number, key: "desk.take_minute" | "desk.add_minute") => (
    <Button data-repeatable size="small" title={t(key)} onClick={() => void score({ op: "adjust_time", by_ms: by })}>
      {t(`${key}_short`)}
    </Button>
  );
  return (
    <section aria-label={t("desk.clock")} className={styles.timer}>
      <p>
        <span role="timer">
          <Ticking countdown={countdown} ahead={round.ahead} />
        </span>
        {isPaused && <em>{t("common.paused")}</em>}
      </p>
      {(board.status === "running" || board.awaits_last_question) && (
        <>
          {left > 0 && adjust(-MINUTE, "desk.take_minute")}
          <PauseButton />
          {adjust(MINUTE, "desk.add_minute")}
        </>
      )}
    </section>
  );
}

/** `null` while the round has no clock that could be paused or resumed. */
export function toggleTimer({ time_left, status, is_last_question, awaits_last_question }: Board): QuizCommand | null {
  if (!time_left || status !== "running" || is_last_question || awaits_last_question) return null;
  return { op: time_left.kind === "running" ? "pause" : "resume" };
}

export function PauseButton() {
  const { t } = useLocale();
  const { board, score } = useRound();
  const isRunning = board.time_left?.kind === "running";
  const toggle = toggleTimer(board);
  if (!toggle) return null;
  return (
    <IconButton
      size="small"
      tone={isRunning ? "plain" : "primary"}
      icon={isRunning ? Pause : Play}
      label={t(isRunning ? "desk.pause" : "desk.resume")}
      onClick={() => void score(toggle, "quiet")}
    />
  );
}

import { Pause, Play, SkipBack, SkipForward } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { MINUTE } from "../../../../kit/time";
import { useDesk } from "../../../shell/context";
import { Button, IconButton } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { usePoker } from "../context";
import styles from "./clock.module.css";

export function ClockControls() {
  const { t } = useLocale();
  const { room, play } = usePoker();
  const { period, periods } = room.clock;
  const goTo = (period: number) => void play({ op: "go_to_period", period });
  const adjust = (by: number, label: string, text: string) => (
    <Button
      data-repeatable
      className={styles.nudge}
      title={label}
      onClick={() => void play({ op: "adjust_time", by_ms: by })}
    >
      {text}
    </Button>
  );
  return (
    <div className={styles.controls}>
      <IconButton
        tone="plain"
        icon={SkipBack}
        label={t("desk.previous_level")}
        disabled={period === 0}
        onClick={() => goTo(period - 1)}
      />
      {adjust(-MINUTE, t("desk.take_minute"), t("desk.take_minute_short"))}
      <PlayPause />
      {adjust(MINUTE, t("desk.add_minute"), t("desk.add_minute_short"))}
      <IconButton
        tone="plain"
        icon={SkipForward}
        label={t("desk.next_level")}
        disabled={period + 1 === periods}
        onClick={() => goTo(period + 1)}
      />
    </div>
  );
}

/** Before the start: the buttons that start the game, and why they cannot yet. */
export function StartControls({ children }: { children: ReactNode }) {
  const { describe } = useDesk();
  const { cannot_start } = usePoker().game.desk;
  return (
    <>
      <div className={classes(styles.controls, styles.start)}>{children}</div>
      {cannot_start && <Hint>{describe({ failure: cannot_start, player_name: null })}</Hint>}
    </>
  );
}

/** It only pauses and resumes, since a stray Space must not start a game. */
export function PlayPause() {
  const { t } = useLocale();
  const { game, room, started, play } = usePoker();
  const running = room.clock.left.kind === "running";

  return (
    <Button
      tone={running || room.status === "registering" ? "plain" : "primary"}
      icon={running ? Pause : Play}
      className={styles.main}
      disabled={!started && game.desk.cannot_start !== null}
      onClick={() => void play({ op: started ? (running ? "pause" : "resume") : "start" })}
    >
      {t(started ? (running ? "desk.pause" : "desk.resume") : "desk.start")}
    </Button>
  );
}

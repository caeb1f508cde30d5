import { ChevronDown, Pause, Play, Shuffle, SkipBack, SkipForward } from "lucide-react";
import type { Countdown } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { MINUTE, wallTime } from "../../../../kit/time";
import { useDesk } from "../../../shell/context";
import { Button, IconButton } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { Ticking } from "../../../widgets/Ticking";
import { SpinButton } from "../../sit-and-go/SpinButton";
import { CalledClock } from "../../tournament/floor/CalledClock";
import { HandForHand, NextHand } from "../../tournament/floor/HandForHand";
import { useGame } from "../context";
import styles from "./clock.module.css";
import { Outcome } from "./Outcome";

export function ClockPanel() {
  const { t, blinds } = useLocale();
  const { room, started, isOver, open } = useGame();
  const { clock } = room;
  if (isOver) return <Outcome />;

  const { hand_for_hand: hand, called_clock: call } = room.floor;
  const paused = started && hand === null && clock.left.kind === "held";
  const ante = clock.blinds?.ante ?? 0;
  return (
    <section aria-label={t("desk.clock")} className={classes(styles.panel, paused && styles.paused)}>
      <button
        type="button"
        className={styles.face}
        title={t("desk.set_clock")}
        disabled={!started}
        onClick={() => open({ kind: "clock" })}
      >
        <span className={styles.period}>
          {clock.level === null ? t("common.break") : t("common.level", { level: clock.level })}
          {started && <ChevronDown />}
          {paused && <em>{t("common.paused")}</em>}
        </span>
        <span role="timer" className={styles.time}>
          <TimeLeft countdown={clock.left} />
        </span>
      </button>
      <div className={styles.blinds}>
        <strong>{clock.blinds && blinds(clock.blinds)}</strong>
        {ante > 0 && <span>{t(`common.ante_${room.ante_payer}`, { ante })}</span>}
        <span>
          {clock.next_blinds ? t("desk.next_blinds", { blinds: blinds(clock.next_blinds) }) : t("desk.last_level")}
        </span>
        {clock.next_break && started && (
          <span>
            {t("desk.break_in")} <TimeLeft countdown={clock.next_break} />
          </span>
        )}
      </div>
      {hand !== null ? <HandForHand hand={hand} /> : started ? <Controls /> : <Starting />}
      {call && <CalledClock call={call} />}
    </section>
  );
}

function TimeLeft({ countdown }: { countdown: Countdown }) {
  return <Ticking countdown={countdown} ahead={useGame().game.ahead} />;
}

function Controls() {
  const { t } = useLocale();
  const { room, play } = useGame();
  const { period, periods } = room.clock;
  const goTo = (period: number) => void play({ op: "go_to_period", period });
  const adjust = (by: number, label: string, text: string) => (
    <Button data-repeatable className={styles.nudge} title={label} onClick={() => void play({ op: "adjust_time", by })}>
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

function Starting() {
  const { t, dateAndTime } = useLocale();
  const { describe } = useDesk();
  const { game, room, play } = useGame();
  const { cannot_start } = game.desk;
  const { start } = room;
  return (
    <>
      <div className={styles.controls}>
        {room.status === "registering" && !room.sit_and_go && !room.floor.is_clock_only && (
          <Button
            tone="primary"
            icon={Shuffle}
            className={styles.main}
            disabled={cannot_start !== null}
            onClick={() => void play({ op: "draw_seats" })}
          >
            {t("desk.draw_seats")}
          </Button>
        )}
        <PlayPause />
      </div>
      {cannot_start && <Hint>{describe({ failure: cannot_start, player_name: null })}</Hint>}
      {start.kind === "at_count" && <Hint>{t("desk.starts_at_count", { count: start.players })}</Hint>}
      {start.kind === "at_time" && (
        <Hint>{t("desk.starts_at_time", { time: dateAndTime(wallTime(start.at, game.ahead)) })}</Hint>
      )}
    </>
  );
}

/** Space only pauses and resumes, or skips the reel: a stray key must not start a tournament or a hand. */
export function useToggleClock(): () => void {
  const { room, started, isOver, play } = useGame();
  return () => {
    if (room.sit_and_go?.reel) void play({ op: "skip_reel" });
    else if (started && !isOver && room.floor.hand_for_hand === null)
      void play({ op: room.clock.left.kind === "running" ? "pause" : "resume" });
  };
}

export function PlayPause() {
  const { t } = useLocale();
  const { game, room, started, play } = useGame();
  const toggle = useToggleClock();
  const running = room.clock.left.kind === "running";
  if (room.sit_and_go && !started) return <SpinButton className={styles.main} />;
  if (room.floor.hand_for_hand !== null) return <NextHand />;
  return (
    <Button
      tone={running || room.status === "registering" ? "plain" : "primary"}
      icon={running ? Pause : Play}
      className={styles.main}
      disabled={!started && game.desk.cannot_start !== null}
      onClick={started ? toggle : () => void play({ op: "start" })}
    >
      {t(started ? (running ? "desk.pause" : "desk.resume") : "desk.start")}
    </Button>
  );
}

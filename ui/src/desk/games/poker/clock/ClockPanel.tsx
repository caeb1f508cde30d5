import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import type { Countdown } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { anteOf } from "../../../../projector/clock/words";
import { Ticking } from "../../../widgets/Ticking";
import { usePoker } from "../context";
import styles from "./clock.module.css";

interface Props {
  /** The clock is stopped without being paused, as between hands in hand-for-hand play. */
  isHeldByPlay?: boolean;
  /** The controls. */
  children: ReactNode;
}

export function ClockPanel({ isHeldByPlay, children }: Props) {
  const locale = useLocale();
  const { t, blinds } = locale;
  const { room, started, open } = usePoker();
  const { clock } = room;

  const paused = started && !isHeldByPlay && clock.left.kind === "held";
  const ante = clock.blinds && anteOf(clock.blinds, room.ante_payer, locale);
  // A level with a game of its own has too much to say for the corner.
  const game = clock.blinds && room.titles.now;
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
        {!game && <span>{room.titles.now ?? ante}</span>}
        <span>
          {clock.next_blinds
            ? t("desk.next_blinds", {
                blinds: [room.titles.next_game, blinds(clock.next_blinds)].filter(Boolean).join(" · "),
              })
            : t("desk.last_level")}
        </span>
        {clock.next_break && started && (
          <span>
            {t("desk.break_in")} <TimeLeft countdown={clock.next_break} />
          </span>
        )}
      </div>
      {game && <p>{[game, ante].filter(Boolean).join(" · ")}</p>}
      {children}
    </section>
  );
}

function TimeLeft({ countdown }: { countdown: Countdown }) {
  return <Ticking countdown={countdown} ahead={usePoker().game.ahead} />;
}

import type { AntePayer, ClockView, Countdown, Span, Titles } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { useDigits } from "../../kit/useDigits";
import { anteOf, periodName } from "../../projector/clock/words";
import styles from "./phone.module.css";

interface Props {
  clock: ClockView;
  titles: Titles;
  antePayer: AntePayer;
  ahead: Span;
  hasStarted: boolean;
}

/** It counts by itself, and so goes on while the phone is offline. */
export function ClockCard({ clock, titles, antePayer, ahead, hasStarted }: Props) {
  const locale = useLocale();
  const { t, phrases } = locale;
  const { blinds, next_blinds: next } = clock;
  const state = hasStarted ? clock.left.kind === "held" && t("common.paused") : t("phone.not_started");
  const nextParts =
    next && [titles.next_game, locale.blinds(next), anteOf(next, antePayer, locale)].filter((part) => part !== null);
  return (
    <section className={classes(styles.card, styles.clock)}>
      <h2 className={styles.accent}>{phrases([periodName(clock, titles, locale), ...(state ? [state] : [])])}</h2>
      <BigTime countdown={clock.left} ahead={ahead} />
      {blinds && <p className={styles.blinds}>{locale.blinds(blinds)}</p>}
      {blinds && <p>{anteOf(blinds, antePayer, locale)}</p>}
      <p className={styles.muted}>
        {nextParts ? t("projector_poker.next_blinds", { blinds: phrases(nextParts) }) : t("projector_poker.last_level")}
      </p>
    </section>
  );
}

function BigTime({ countdown, ahead }: { countdown: Countdown; ahead: Span }) {
  const { ref, shape } = useDigits(countdown, ahead);
  return (
    <p role="timer" className={styles.time} data-long={shape.length > 5 || undefined}>
      <span ref={ref} />
    </p>
  );
}

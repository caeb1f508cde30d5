import type { SngPlayer, Span, TurnView } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { useTimeLeft } from "../../../kit/time";
import { secondsOf } from "../../../kit/sit-and-go/timeBank";
import { usePoker } from "../poker/context";
import styles from "./turn.module.css";

const seconds = (span: Span) => Math.ceil(span / 1000);

/** A seat's time bank. A tap gives it the turn, as its key does. */
export function TurnButton({ seated, turn }: { seated: SngPlayer; turn: TurnView | null }) {
  const { t } = useLocale();
  const { play } = usePoker();
  const { player, seat, bank, timeouts } = seated;
  return (
    <button
      type="button"
      className={classes(styles.turn, turn?.folded && styles.folded)}
      title={t("sng.give_turn_to", { player: player.name })}
      onClick={() => void play({ op: "turn", seat })}
    >
      <kbd>{seat}</kbd>
      {!turn && (
        <>
          <strong>{t("sng.give_turn")}</strong>
          <span>
            {timeouts > 0 && `${t("sng.timeouts", { count: timeouts })} · `}
            {t("sng.bank_holds", { seconds: seconds(bank) })}
          </span>
        </>
      )}
      {turn && (turn.folded ? <b>{t("sng.fold")}</b> : <Draining turn={turn} />)}
    </button>
  );
}

function Draining({ turn }: { turn: TurnView }) {
  const { t } = useLocale();
  const { base, bank } = secondsOf(turn, useTimeLeft(turn.left, usePoker().game.ahead));
  return (
    <>
      <Gauge label={t("sng.base")} left={base} full={seconds(turn.base)} />
      <Gauge label={t("sng.bank")} left={bank} full={seconds(turn.bank)} className={styles.bank} />
      <b className={classes(base === 0 && styles.bank)}>{base || bank}</b>
    </>
  );
}

/** In seconds. */
function Gauge({ label, left, full, className }: { label: string; left: number; full: number; className?: string }) {
  if (full === 0) return null;
  return (
    <span className={classes(styles.gauge, className)} style={{ flexGrow: full }}>
      {label} {left}
      <span>
        <span style={{ scale: `${left / full} 1` }} />
      </span>
    </span>
  );
}

import type { CalledClock as Call } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { useNow } from "../../../kit/time";
import { Button } from "../../widgets/Button";
import { useGame } from "../context";
import { onFloor } from "../floor/useFloor";
import styles from "./clock.module.css";

/** Time to think, then the count, then a dead hand. */
export function CalledClock({ call }: { call: Call }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, play } = useGame();
  const now = useNow(game.ahead, call.until);
  const phase = now < call.count_from ? "thinking" : now < call.until ? "counting" : "dead";
  const seconds = Math.max(0, Math.ceil(((phase === "thinking" ? call.count_from : call.until) - now) / 1000));
  return (
    <div
      role="group"
      aria-label={t("floor.called_clock")}
      className={classes(styles.strip, styles.call, phase !== "thinking" && styles.urgent)}
    >
      <b>{seconds}</b>
      <p>
        <small>{call.table === null ? t("floor.called_clock") : locale.table(call.table)}</small>
        <strong aria-live="assertive">{t(`floor.call_${phase}`)}</strong>
      </p>
      {phase !== "dead" && <Button onClick={() => void play(onFloor({ kind: "end_call" }))}>{t("floor.stop")}</Button>}
    </div>
  );
}

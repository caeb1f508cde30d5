import type { CalledClock as Call } from "../../../../bindings";
import { stageOf } from "../../../../kit/poker/calledClock";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { useNow } from "../../../../kit/time";
import { Button } from "../../../widgets/Button";
import { useTournament } from "../context";
import styles from "./strip.module.css";

/** Time to think, then the count, then a dead hand. */
export function CalledClock({ call }: { call: Call }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, play } = useTournament();
  const { stage, seconds } = stageOf(call, useNow(game.ahead, call.until));
  return (
    <div
      role="group"
      aria-label={t("floor.called_clock")}
      className={classes(styles.strip, styles.call, stage !== "thinking" && styles.urgent)}
    >
      <b>{seconds}</b>
      <p>
        <small>{call.table === null ? t("floor.called_clock") : locale.table(call.table)}</small>
        <strong aria-live="assertive">{t(`floor.call_${stage}`)}</strong>
      </p>
      {stage !== "dead" && <Button onClick={() => void play({ op: "end_call" })}>{t("floor.stop")}</Button>}
    </div>
  );
}

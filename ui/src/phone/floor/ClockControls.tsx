import { Pause, Play } from "lucide-react";
import type { PokerPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { hasEnded, hasStarted } from "../../kit/poker/levels";
import { useLocale } from "../../kit/locale";
import { MINUTE } from "../../kit/time";
import { ClockCard } from "../common/ClockCard";
import common from "../common/phone.module.css";
import { useFloor } from "./context";
import styles from "./floor.module.css";

export function ClockControls({ pane: { room, ahead } }: { pane: PokerPane }) {
  const { t } = useLocale();
  const { play } = useFloor();
  const { clock, status } = room;
  const isRunning = clock.left.kind === "running";
  return (
    <>
      <ClockCard
        titles={room.titles}
        clock={clock}
        antePayer={room.ante_payer}
        ahead={ahead}
        hasStarted={hasStarted(status)}
      />
      <fieldset
        className={styles.controls}
        disabled={!hasStarted(status) || hasEnded(status) || Boolean(room.floor.day?.bagged)}
      >
        <button
          type="button"
          disabled={clock.period === 0}
          onClick={() => play({ op: "go_to_period", period: clock.period - 1 })}
        >
          {t("desk.previous_level")}
        </button>
        <button
          type="button"
          disabled={clock.period + 1 === clock.periods}
          onClick={() => play({ op: "go_to_period", period: clock.period + 1 })}
        >
          {t("desk.next_level")}
        </button>
        <button type="button" onClick={() => play({ op: "adjust_time", by_ms: -MINUTE })}>
          {t("desk.take_minute_short")}
        </button>
        <button type="button" onClick={() => play({ op: "adjust_time", by_ms: MINUTE })}>
          {t("desk.add_minute_short")}
        </button>
        <button
          type="button"
          className={classes(common.withIcon, common.primary)}
          onClick={() => play({ op: isRunning ? "pause" : "resume" })}
        >
          {isRunning ? <Pause /> : <Play />}
          {t(isRunning ? "desk.pause" : "desk.resume")}
        </button>
      </fieldset>
    </>
  );
}

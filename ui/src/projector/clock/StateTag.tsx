import { Hourglass, Pause } from "lucide-react";
import type { PokerPane, RoomView } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { usePhase } from "./phase";
import styles from "./StateTag.module.css";

/** Says in words what the colours show: that the clock is paused, or is about to run out. */
export function StateTag({ pane }: { pane: PokerPane }) {
  const { t } = useLocale();
  const paused = pane.room.scene === "paused";
  if (usePhase(pane) !== "last_minute" && !paused) return null;
  const Icon = paused ? Pause : Hourglass;
  return (
    <span className={styles.tag}>
      <Icon size="0.8em" fill={paused ? "currentColor" : "none"} />
      {t(paused ? "common.paused" : "projector_poker.last_minute")}
    </span>
  );
}

export function BubbleTag({ room }: { room: RoomView }) {
  const { t } = useLocale();
  if (!room.floor.is_bubble && !room.floor.is_seat_bubble) return null;
  return (
    <span className={classes(styles.tag, styles.bubble)} data-testid="bubble">
      {t("projector_tournament.bubble")}
    </span>
  );
}

import { Hourglass, Pause } from "lucide-react";
import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { usePhase } from "./phase";
import styles from "./StateTag.module.css";

/** Says in words what the colours say: that the clock stands, or is about to run out. */
export function StateTag({ pane }: { pane: PokerPane }) {
  const { t } = useLocale();
  const paused = pane.room.scene === "paused";
  if (usePhase(pane) !== "last_minute" && !paused) return null;
  const Icon = paused ? Pause : Hourglass;
  return (
    <span className={styles.tag}>
      <Icon size="0.8em" fill={paused ? "currentColor" : "none"} />
      {t(paused ? "common.paused" : "room.last_minute")}
    </span>
  );
}

import type { Pane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { wallTime } from "../../kit/time";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import { useNowAt } from "../parts/useNowAt";
import styles from "./StartNotice.module.css";

const DAY = 24 * 3_600_000;

/** When play begins: at a time, at a number of players, or when the director says. */
export function StartNotice({ pane: { room, ahead } }: { pane: Pane }) {
  const { t, timeOfDay, dateAndTime } = useLocale();
  const { start, people } = room;
  const now = useNowAt(start.kind === "at_time" ? [start.at - DAY, start.at] : [], ahead);
  const notice = (label: string, words: string) => (
    <div>
      <Label className={styles.label}>{label}</Label>
      <Fit className={styles.words}>{words}</Fit>
    </div>
  );

  if (start.kind === "at_count" && people < start.players) {
    const missing = start.players - people;
    return notice(t("room.starts_at_count", { count: start.players }), t("room.more_to_go", { count: missing }));
  }
  if (start.kind !== "at_time" || start.at <= now) return notice(t("room.welcome"), t("room.starts_soon"));
  if (start.at - now > DAY) return notice(t("room.starts"), dateAndTime(wallTime(start.at, ahead)));
  return (
    <div>
      <Label className={styles.label}>{t("room.starts_at", { time: timeOfDay(wallTime(start.at, ahead)) })}</Label>
      <Remaining className={styles.countdown} countdown={{ kind: "running", until: start.at }} ahead={ahead} />
    </div>
  );
}

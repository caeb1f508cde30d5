import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { computerTime } from "../../kit/time";
import { useNowAt } from "../parts/useNowAt";
import { Notice } from "./Notice";

const DAY = 24 * 3_600_000;

/** When play begins: at a time, at a number of players, or when the director says. */
export function StartNotice({ pane: { room, ahead } }: { pane: PokerPane }) {
  const { t, timeOfDay, dateAndTime } = useLocale();
  const { start, people } = room;
  const now = useNowAt(start.kind === "at_time" ? [start.at - DAY, start.at] : [], ahead);
  const notice = (label: string, words: string) => <Notice label={label} says={words} />;

  if (start.kind === "at_count" && people < start.players) {
    const missing = start.players - people;
    return notice(
      t("projector_poker.starts_at_count", { count: start.players }),
      t("projector_poker.more_to_go", { count: missing }),
    );
  }
  if (start.kind !== "at_time" || start.at <= now)
    return notice(t("projector_poker.welcome"), t("projector_poker.starts_soon"));
  if (start.at - now > DAY) return notice(t("projector_poker.starts"), dateAndTime(computerTime(start.at, ahead)));
  const label = t("projector_poker.starts_at", { time: timeOfDay(computerTime(start.at, ahead)) });
  return <Notice label={label} says={{ until: start.at, ahead }} />;
}

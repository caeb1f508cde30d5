// The needs that both the desk and the floor's phones put into words.

import type { Need, RoomView, Span } from "../../bindings";
import type { Locale } from "../locale";
import { computerTime } from "../time";

/** `null` for a need that is only the desk's. */
export function describeTableNeed(need: Need, room: RoomView, ahead: Span, locale: Locale): string | null {
  const { t } = locale;
  switch (need.kind) {
    case "table_should_halt":
      return t(need.is_halted ? "floor.is_halted" : "floor.need_halt", {
        table: locale.table(need.table),
        count: need.count,
      });
    case "away_too_long":
      return t("desk.need_away", { player: need.player.name, time: locale.timeOfDay(computerTime(need.since, ahead)) });
    case "serving_penalty":
      return t("floor.need_penalty", { player: need.player.name, count: need.count });
    case "bubble_burst":
      return t("floor.need_burst");
    case "break_is_due":
      return t("floor.need_break");
    case "chips_to_race":
      return t("floor.need_race", { chips: locale.phrases(room.floor.race_off.map(locale.number)) });
    case "time_to_bag": {
      const count = room.floor.day?.last_hands ?? null;
      return count === null ? t("festival.need_bag") : t("festival.last_hands", { count });
    }
    case "round_is_over":
      return t("festival.need_round");
    case "envelope_due":
      return t("festival.need_envelope", {
        winners: locale.list(need.winners.map(({ name }) => name)),
        player: need.player.name,
      });
    default:
      return null;
  }
}

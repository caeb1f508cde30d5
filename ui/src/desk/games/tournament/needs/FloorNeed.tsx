import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { describeTableNeed } from "../../../../kit/poker/tableNeeds";
import { Button } from "../../../widgets/Button";
import { Act, Item } from "../../poker/needs/Item";
import { useTournament } from "../context";

type Kind =
  | "table_should_halt"
  | "away_too_long"
  | "bubble"
  | "bubble_burst"
  | "break_is_due"
  | "chips_to_race"
  | "tables_held"
  | "alternates_after_close"
  | "serving_penalty"
  | "knockout_unknown"
  | "tie_to_break"
  | "award_due";

/** The needs that arise at the tables. */
export function FloorNeed({ need }: { need: Extract<Need, { kind: Kind }> }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, room, open, openPlayer } = useTournament();
  const text = describeTableNeed(need, room, game.ahead, locale) ?? "";
  const opener = (label: string, onClick: () => void) => (
    <Button size="small" onClick={onClick}>
      {label}
    </Button>
  );
  switch (need.kind) {
    // The moves that fill it come next in the list, with their own button.
    case "table_should_halt":
      return (
        <Item loud text={text}>
          {!need.is_halted && <Act label={t("floor.halt_table")} command={{ op: "halt_table", table: need.table }} />}
        </Item>
      );
    case "away_too_long":
      return (
        <Item text={text}>
          <Act label={t("desk.action_mark_back")} command={{ op: "back", player: need.player.id }} />
          {opener(t("desk.more"), () => openPlayer(need.player.id))}
        </Item>
      );
    case "break_is_due":
      return (
        <Item text={text}>
          <Act primary label={t("floor.start_break")} command={{ op: "end_hand_for_hand" }} />
        </Item>
      );
    case "bubble":
      return (
        <Item
          text={
            room.floor.is_seat_bubble
              ? t("floor.need_seat_bubble", { left: room.remaining, count: room.floor.satellite_seats ?? 0 })
              : t("floor.need_bubble", { left: room.remaining, paid: room.paid_places })
          }
        >
          <Act primary label={t("floor.start_hand_for_hand")} command={{ op: "start_hand_for_hand" }} />
        </Item>
      );
    case "bubble_burst":
      return (
        <Item text={text}>
          <Act primary label={t("floor.end_hand_for_hand")} command={{ op: "end_hand_for_hand" }} />
        </Item>
      );
    case "chips_to_race":
      return (
        <Item text={text}>
          <Act label={t("floor.race_no_change")} command={{ op: "race_chips", by_chips: 0 }} />
          {opener(t("floor.race_enter"), () => open({ kind: "race" }))}
        </Item>
      );
    case "tables_held":
      return (
        <Item text={t("floor.need_held")}>
          <Act label={t("desk.break_now")} command={{ op: "break_now" }} />
        </Item>
      );
    case "alternates_after_close":
      return (
        <Item text={t("floor.need_alternates", { count: need.count })}>
          {opener(t("floor.refund_some"), () => open({ kind: "waiting" }))}
          <Act label={t("floor.add_table")} command={{ op: "add_table" }} />
        </Item>
      );
    case "serving_penalty":
      return (
        <Item text={text}>
          <Act label={t("floor.served")} command={{ op: "end_penalty", player: need.player.id }} />
        </Item>
      );
    case "knockout_unknown":
      return (
        <Item text={t("floor.need_knockout", { player: need.player.name })}>
          {opener(t("floor.say_who"), () => open({ kind: "knockout_of", player: need.player, entry: need.entry }))}
        </Item>
      );
    case "tie_to_break":
      return (
        <Item text={t("floor.need_tie", { count: need.players.length, place: locale.ordinal(need.place) })}>
          {opener(t("floor.break_tie"), () => open({ kind: "tie", place: need.place, players: need.players }))}
        </Item>
      );
    case "award_due":
      return (
        <Item text={t("floor.need_award", { player: need.player.name, award: locale.award(need.award) })}>
          <Act label={t("floor.handed_over")} command={{ op: "hand_over_prize", player: need.player.id }} />
        </Item>
      );
  }
}

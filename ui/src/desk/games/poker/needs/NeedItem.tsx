import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { wallTime } from "../../../../kit/time";
import { Button } from "../../../widgets/Button";
import { FloorNeed } from "../../tournament/needs/FloorNeed";
import { useGame } from "../context";
import { Act, Item } from "./Item";

export function NeedItem({ need, onSettings }: { need: Need; onSettings: () => void }) {
  const { t, timeOfDay } = useLocale();
  const { game, room, money, openPlayer } = useGame();
  const toSettings = (
    <Button size="small" onClick={onSettings}>
      {t("desk.tab_settings")}
    </Button>
  );
  switch (need.kind) {
    case "start_overdue":
      return (
        <Item
          text={t(game.desk.cannot_start ? "desk.need_players" : "desk.need_start", {
            time: timeOfDay(wallTime(need.at, game.ahead)),
          })}
        >
          {!game.desk.cannot_start && <Act primary label={t("desk.start_now")} command={{ op: "start" }} />}
        </Item>
      );
    case "call_ran_out":
      return (
        <Item text={t("sng.need_call", { count: room.people, max: room.max_players })}>
          <Act label={t("desk.cancel_and_refund")} command={{ op: "cancel" }} />
          <Act primary label={t("sng.extend_call")} command={{ op: "call_for_players" }} />
        </Item>
      );
    case "break_put_off":
      return (
        <Item text={t(need.entries_open ? "desk.need_put_off" : "desk.need_break")}>
          <Act primary={!need.entries_open} label={t("desk.break_now")} command={{ op: "break_now" }} />
        </Item>
      );
    case "away_too_long":
      return (
        <Item
          text={t("desk.need_away", { player: need.player.name, time: timeOfDay(wallTime(need.since, game.ahead)) })}
        >
          <Act label={t("desk.action_mark_back")} command={{ op: "set_away", player: need.player.id, away: false }} />
          <Button size="small" onClick={() => openPlayer(need.player.id)}>
            {t("desk.more")}
          </Button>
        </Item>
      );
    case "levels_running_out":
      return <Item text={t("desk.need_levels", { level: need.last_level })}>{toSettings}</Item>;
    case "prizes_scaled":
      return (
        <Item text={t("desk.need_scaled", { typed: money(need.typed_amount), pool: money(room.prize_pool) })}>
          {toSettings}
        </Item>
      );
    case "prize_due":
    case "owes": {
      const key = `desk.need_${need.kind}${need.amount < 0 ? "_back" : ""}` as const;
      const op = need.kind === "owes" ? "settle" : "hand_over_prize";
      return (
        <Item text={t(key, { player: need.player.name, amount: money(Math.abs(need.amount)) })}>
          <Act label={t(need.amount < 0 ? "desk.returned" : "desk.paid")} command={{ op, player: need.player.id }} />
        </Item>
      );
    }
    default:
      return <FloorNeed need={need} />;
  }
}

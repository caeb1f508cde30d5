import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { computerTime } from "../../../../kit/time";
import { Button } from "../../../widgets/Button";
import { Act, Item } from "../../poker/needs/Item";
import { MoneyDue } from "../../poker/needs/MoneyDue";
import { useTournament } from "../context";
import { FestivalNeed } from "./FestivalNeed";
import { FloorNeed } from "./FloorNeed";

export function NeedItem({ need, onSettings }: { need: Need; onSettings: () => void }) {
  const { t, timeOfDay } = useLocale();
  const { game, room, money, open } = useTournament();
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
            time: timeOfDay(computerTime(need.at, game.ahead)),
          })}
        >
          {!game.desk.cannot_start && <Act primary label={t("desk.start_now")} command={{ op: "start" }} />}
        </Item>
      );
    case "call_ran_out":
      // Only a Sit & Go calls for players.
      return null;
    case "break_put_off":
      return (
        <Item text={t(need.entries_open ? "desk.need_put_off" : "desk.need_break")}>
          <Act primary={!need.entries_open} label={t("desk.break_now")} command={{ op: "break_now" }} />
        </Item>
      );
    case "levels_running_out":
      return <Item text={t("desk.need_levels", { level: need.last_level })}>{toSettings}</Item>;
    case "prizes_scaled":
      return (
        <Item text={t("desk.need_scaled", { typed: money(need.typed_amount), pool: money(room.prize_pool) })}>
          <Act label={t("league.scale_to_pool")} command={{ op: "pay_as_typed", as_typed: false }} />
          <Act label={t("league.pay_as_typed")} command={{ op: "pay_as_typed", as_typed: true }} />
        </Item>
      );
    case "deductions_cut":
      return <Item text={t("league.need_deductions", { amount: money(need.amount) })}>{toSettings}</Item>;
    case "side_prize_not_given": {
      const { name = "", amount = 0 } = room.floor.side_prizes[need.prize - 1] ?? {};
      return (
        <Item text={t("league.need_side_prize", { name, amount: money(amount) })}>
          <Button size="small" onClick={() => open({ kind: "side_prize", prize: need.prize })}>
            {t("league.give_side_prize")}
          </Button>
        </Item>
      );
    }
    case "prize_due":
    case "owes":
      return <MoneyDue need={need} />;
    case "last_hands_to_draw":
    case "time_to_bag":
    case "flights_are_bagged":
    case "round_is_over":
    case "envelope_due":
    case "envelopes_miss_pool":
      return <FestivalNeed need={need} />;
    default:
      return <FloorNeed need={need} />;
  }
}

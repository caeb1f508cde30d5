import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { describeTableNeed } from "../../../../kit/poker/tableNeeds";
import { Button } from "../../../widgets/Button";
import { Act, Item } from "../../poker/needs/Item";
import { useTournament } from "../context";

type Kind =
  | "last_hands_to_draw"
  | "time_to_bag"
  | "flights_are_bagged"
  | "round_is_over"
  | "envelope_due"
  | "envelopes_miss_pool";

/** The needs of a day's end, a shootout and mystery bounties. */
export function FestivalNeed({ need }: { need: Extract<Need, { kind: Kind }> }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, room, open } = useTournament();
  const text = describeTableNeed(need, room, game.ahead, locale) ?? "";

  switch (need.kind) {
    case "last_hands_to_draw":
      return (
        <Item text={t("festival.need_last_hands")}>
          <Act label={t("festival.draw_last_hands")} command={{ op: "draw_last_hands" }} />
        </Item>
      );
    case "time_to_bag":
      return (
        <Item text={text}>
          <Button size="small" tone="primary" onClick={() => open({ kind: "bag" })}>
            {t("floor.bag")}
          </Button>
        </Item>
      );
    case "flights_are_bagged":
      return <Item text={t("festival.need_day_two")} />;
    case "round_is_over":
      return (
        <Item text={text}>
          <Act primary label={t("festival.next_round")} command={{ op: "next_round" }} />
        </Item>
      );
    case "envelope_due":
      return (
        <Item text={text}>
          <Act primary label={t("festival.draw_envelope")} command={{ op: "open_envelope", player: need.player.id }} />
          <Button size="small" onClick={() => open({ kind: "drum", player: need.player })}>
            {t("festival.from_drum")}
          </Button>
        </Item>
      );
    case "envelopes_miss_pool":
      return (
        <Item text={t("festival.need_list")}>
          <Button size="small" onClick={() => open({ kind: "envelopes" })}>
            {t("floor.envelopes")}
          </Button>
        </Item>
      );
  }
}

import { useLocale } from "../../../kit/locale";
import { usePoker } from "../poker/context";
import { Act, Item } from "../poker/needs/Item";
import { MoneyDue } from "../poker/needs/MoneyDue";
import { NeedList } from "../poker/needs/NeedList";
import { NeedsPanel } from "../poker/needs/NeedsPanel";

export function Needs() {
  const { needs } = usePoker().game.desk;
  return (
    <NeedsPanel isEmpty={needs.length === 0}>
      <NeedList
        needs={needs}
        itemOf={(need) =>
          need.kind === "prize_due" ? <MoneyDue need={need} /> : need.kind === "call_ran_out" && <CallRanOut />
        }
      />
    </NeedsPanel>
  );
}

function CallRanOut() {
  const { t } = useLocale();
  const { room } = usePoker();
  return (
    <Item text={t("sng.need_call", { count: room.people, max: room.max_players })}>
      <Act label={t("desk.cancel_and_refund")} command={{ op: "cancel" }} />
      <Act primary label={t("sng.extend_call")} command={{ op: "call_for_players" }} />
    </Item>
  );
}

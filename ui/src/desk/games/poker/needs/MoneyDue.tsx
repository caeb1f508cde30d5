import type { Need } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { usePoker } from "../context";
import { Act, Item } from "./Item";

/** A prize to hand over or a debt to settle. A negative amount goes the other way. */
export function MoneyDue({ need: { kind, player, amount } }: { need: Extract<Need, { kind: "prize_due" | "owes" }> }) {
  const { t } = useLocale();
  const { money } = usePoker();
  const op = kind === "owes" ? "settle" : "hand_over_prize";
  return (
    <Item
      text={t(`desk.need_${kind}${amount < 0 ? "_back" : ""}`, {
        player: player.name,
        amount: money(Math.abs(amount)),
      })}
    >
      <Act label={t(amount < 0 ? "desk.returned" : "desk.paid")} command={{ op, player: player.id }} />
    </Item>
  );
}

import type { Candidate } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useTournament } from "../context";

/** How things stand with someone at the cash desk. It is empty for a player who simply paid the buy-in. */
export function useAccountFacts(): (candidate: Candidate) => string[] {
  const { t } = useLocale();
  const { money } = useTournament();
  return ({ account }) => {
    if (!account) return [];
    const { rebuys, add_ons, paying, owes, bonus_chips, bounty_on_head } = account;
    return [
      rebuys > 0 && t("cash.rebuys_made", { count: rebuys }),
      add_ons > 0 && t("cash.add_ons_made", { count: add_ons }),
      bonus_chips > 0 && t("league.bonus_fact", { chips: bonus_chips }),
      (paying === "ticket" || paying === "free") && t(`cash.entered_${paying}`),
      owes !== 0 && t(owes > 0 ? "cash.owes_amount" : "cash.owed_amount", { amount: money(Math.abs(owes)) }),
      bounty_on_head !== null && t("cash.bounty_amount", { amount: money(bounty_on_head) }),
    ].filter((fact) => fact !== false);
  };
}

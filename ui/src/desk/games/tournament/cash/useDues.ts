import type { Account, MttCommand } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useTournament } from "../context";

export interface Due {
  /** What the click does, with the amount. */
  label: string;
  command: MttCommand & { op: "settle" | "hand_over_prize" };
}

/** What is still to change hands with a player, each settled by one command. */
export function useDues(): (account: Account) => Due[] {
  const { t } = useLocale();
  const { money } = useTournament();
  return ({ person: { id: player }, owes, due, is_award_due }) => {
    const dues: Due[] = [];
    if (owes !== 0) {
      const label = t(owes > 0 ? "cash.settle" : "cash.settle_back", { amount: money(Math.abs(owes)) });
      dues.push({ label, command: { op: "settle", player } });
    }
    if (is_award_due || due !== 0) {
      const cash = t(due > 0 ? "cash.hand_over" : "cash.take_back", { amount: money(Math.abs(due)) });
      // The core hands over an award first, and any bounties with the next click.
      dues.push({ label: is_award_due ? t("cash.hand_over_award") : cash, command: { op: "hand_over_prize", player } });
    }
    return dues;
  };
}

import type { Candidate, Standing } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useGame } from "../context";

/** Those that apply, on one line. */
export const joinFacts = (facts: unknown[]) => facts.filter((fact) => typeof fact === "string").join(" · ");

/** Where someone stands, in a few words. */
export function useStandingText(): (standing: Standing) => string {
  const locale = useLocale();
  const { t } = locale;
  const { room } = useGame();
  return ({ finish, seat, moving_to, away, floor }) => {
    if (finish)
      return t(floor.disqualified ? "cash.disqualified_in" : "desk.finished_in", { place: locale.place(finish) });
    if (floor.waiting) return t("cash.waiting", { number: floor.waiting });
    if (!seat) return t("desk.registered");
    return joinFacts([
      [seat, ...(moving_to ? [moving_to] : [])].map((it) => locale.seat(it, room.floor.table_names)).join(" → "),
      away && t("desk.away"),
      floor.locked && t("cash.locked"),
      floor.penalty_rounds && t("cash.sitting_out", { count: floor.penalty_rounds }),
    ]);
  };
}

/** How things stand with someone at the cash desk. It is empty for a player who simply paid the buy-in. */
export function useAccountFacts(): (candidate: Candidate) => string[] {
  const { t } = useLocale();
  const { money } = useGame();
  return ({ account }) => {
    if (!account) return [];
    const { rebuys, add_ons, paying, owes, bounty_on_head } = account;
    return [
      rebuys > 0 && t("cash.rebuys_made", { count: rebuys }),
      add_ons > 0 && t("cash.add_ons_made", { count: add_ons }),
      (paying === "ticket" || paying === "free") && t(`cash.entered_${paying}`),
      owes !== 0 && t(owes > 0 ? "cash.owes_amount" : "cash.owed_amount", { amount: money(Math.abs(owes)) }),
      bounty_on_head !== null && t("cash.bounty_amount", { amount: money(bounty_on_head) }),
    ].filter((fact) => fact !== false);
  };
}

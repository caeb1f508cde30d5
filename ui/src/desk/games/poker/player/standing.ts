import type { Standing } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";

/** Joins the parts that apply into one line. */
export const joinFacts = (facts: unknown[]) => facts.filter((fact) => typeof fact === "string").join(" · ");

/** Where someone stands, in a few words. */
export function useStandingText(): (standing: Standing) => string {
  const locale = useLocale();
  const { t } = locale;
  return ({ finish, seat, moving_to, away, floor }) => {
    if (finish)
      return t(floor.disqualified ? "cash.disqualified_in" : "desk.finished_in", { place: locale.place(finish) });
    if (floor.waiting) return t("cash.waiting", { number: floor.waiting });
    if (!seat) return t("desk.registered");
    return joinFacts([
      [seat, ...(moving_to ? [moving_to] : [])].map(locale.seat).join(" → "),
      away && t("desk.away"),
      floor.locked && t("cash.locked"),
      floor.penalty_rounds && t("cash.sitting_out", { count: floor.penalty_rounds }),
    ]);
  };
}

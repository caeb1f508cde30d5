import type { OfferView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { computerTime } from "../../../../kit/time";
import { useTournament } from "../context";

/** Returns a function that says when a rebuy or an add-on is on sale. */
export function useOfferPeriod(): (offer: OfferView) => string {
  const { t, timeOfDay } = useLocale();
  const { game } = useTournament();
  return ({ period }) => {
    if (period.kind === "closed") return t("desk.window_closed");
    if (period.kind === "after_level") return t("floor.after_level", { level: period.level });
    if (period.closes?.kind !== "running") return t("floor.on_sale");
    return t("desk.window_until", { time: timeOfDay(computerTime(period.closes.until, game.ahead)) });
  };
}

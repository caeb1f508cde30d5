import type { Currency, OfferPeriod, OfferView, Span } from "../../bindings";
import type { Locale } from "../../kit/locale";
import { computerTime } from "../../kit/time";

/** What is sold, until when, and how many have gone. */
export function offerLabel(name: string, { period, sold }: OfferView, ahead: Span, locale: Locale): string {
  const { t } = locale;
  const parts = [name, when(period, ahead, locale), sold > 0 && t("projector_tournament.sold", { count: sold })];
  return parts.filter(Boolean).join(" · ");
}

export function offerTerms({ chips, cost }: OfferView, currency: Currency, { t, money }: Locale): string {
  return cost
    ? t("projector_tournament.chips_for", { chips, cost: money(cost, currency) })
    : t("projector_tournament.chips", { chips });
}

/** While the clock is paused the closing time is unknown, so this names the level instead. */
function when(period: OfferPeriod, ahead: Span, { t, timeOfDay }: Locale): string | null {
  if (period.kind === "closed") return null;
  if (period.kind === "after_level") return t("projector_tournament.after_level", { level: period.level });
  return period.closes?.kind === "running"
    ? t("projector_tournament.until", { time: timeOfDay(computerTime(period.closes.until, ahead)) })
    : t("projector_tournament.through_level", { level: period.through_level });
}

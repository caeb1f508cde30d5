import type { Currency, OfferPeriod, OfferView, Span } from "../../bindings";
import type { Locale } from "../../kit/locale";
import { wallTime } from "../../kit/time";
import type { Sold } from "./plan";

/** What is sold, until when, and how many have gone. */
export function offerLabel(item: Sold, { period, sold }: OfferView, ahead: Span, locale: Locale): string {
  const { t } = locale;
  const parts = [t(`hall.${item}`), when(period, ahead, locale), sold > 0 && t("hall.sold", { count: sold })];
  return parts.filter(Boolean).join(" · ");
}

export function offerTerms({ chips, cost }: OfferView, currency: Currency, { t, money }: Locale): string {
  return cost ? t("hall.chips_for", { chips, cost: money(cost, currency) }) : t("hall.chips", { chips });
}

/** A clock that stands has no time of day to give, so it gives the level. */
function when(period: OfferPeriod, ahead: Span, { t, timeOfDay }: Locale): string | null {
  if (period.kind === "closed") return null;
  if (period.kind === "after_level") return t("hall.after_level", { level: period.level });
  return period.closes?.kind === "running"
    ? t("hall.until", { time: timeOfDay(wallTime(period.closes.until, ahead)) })
    : t("hall.through_level", { level: period.through_level });
}

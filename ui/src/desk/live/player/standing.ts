import type { Standing } from "../../../bindings";
import { useLocale } from "../../../kit/locale";

/** Where someone stands, in a few words. */
export function useStandingText(): (standing: Standing) => string {
  const locale = useLocale();
  const { t } = locale;
  return ({ finish, seat, moving_to, away }) => {
    if (finish) return t("desk.finished_in", { place: locale.place(finish) });
    if (!seat) return t("desk.registered");
    const where = [seat, ...(moving_to ? [moving_to] : [])].map(locale.seat).join(" → ");
    return away ? `${where} · ${t("desk.away")}` : where;
  };
}

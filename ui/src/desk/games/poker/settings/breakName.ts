import type { ColourUp } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

export function racedOff({ chips }: ColourUp, { t, number }: Locale): string {
  return t("designer.colour_up", { chips: chips.map(number).join(t("designer.and")) });
}

/** With any chips that are raced off in the break at this row. */
export function breakName(row: number, colourUps: ColourUp[], locale: Locale): string {
  const race = colourUps.find(({ period }) => period === row);
  return race ? `${locale.t("common.break")} · ${racedOff(race, locale)}` : locale.t("common.break");
}

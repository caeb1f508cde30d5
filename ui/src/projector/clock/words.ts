import type { AntePayer, Blinds, ClockView, Titles } from "../../bindings";
import type { Locale } from "../../kit/locale";

/** With its game, or under the break's own name. */
export function periodName({ level }: ClockView, { now }: Titles, { t }: Locale): string {
  if (level === null) return now ?? t("common.break");
  return [t("common.level", { level }), now].filter(Boolean).join(" · ");
}

/** All that a level has beside its main figures: the limits, the ante and who pays it, and the bring-in. */
export function anteOf({ big_blind, ante, limits, bring_in }: Blinds, payer: AntePayer, { t }: Locale): string | null {
  const hasBlinds = big_blind > 0;
  const parts = [
    limits && (hasBlinds ? t("common.limits", limits) : t("common.limits_alone")),
    ante > 0 && t(`common.ante_${hasBlinds ? payer : "everyone"}`, { ante }),
    bring_in !== null && t("common.bring_in", { chips: bring_in }),
  ];
  return parts.filter(Boolean).join(" · ") || null;
}

import type { AntePayer, Blinds, ClockView } from "../../bindings";
import type { Locale } from "../../kit/locale";

export function periodName({ level }: ClockView, { t }: Locale): string {
  return level === null ? t("common.break") : t("common.level", { level });
}

/** The ante and who pays it, if there is one. */
export function anteOf({ ante }: Blinds, payer: AntePayer, { t }: Locale): string | null {
  return ante > 0 ? t(`common.ante_${payer}`, { ante }) : null;
}

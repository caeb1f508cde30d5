import type { PaperTieBreak } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

export function tieBreakRule(rule: PaperTieBreak, { t, exact }: Locale): string {
  return t(`formats.tie_break_${rule.kind}`, { to: rule.kind === "nearest" ? exact(rule.to) : "" });
}

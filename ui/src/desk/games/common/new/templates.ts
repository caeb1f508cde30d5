import type { RoundTemplate, SitAndGoTemplate, TournamentTemplate } from "../../../../kit/gameTypes";
import type { Locale } from "../../../../kit/locale";

export type AnyTemplate = TournamentTemplate | SitAndGoTemplate | RoundTemplate;

const isRound = (template: AnyTemplate): template is RoundTemplate => "format" in template.settings;

export function idOf(template: AnyTemplate): string {
  return template.kind === "saved" ? `saved:${template.name}` : template.template;
}

export function nameOf(template: AnyTemplate, { t }: Locale): string {
  if (template.kind === "saved") return template.name;
  if (!isRound(template)) return t(`settings.template_${template.template}`);
  const name = template.template;
  const isSwedish = name === "standard" || name === "short" || name === "hard" || name === "lenient";
  return isSwedish ? `${t("formats.swedish10")} ${t(`settings.template_${name}`)}` : t(`formats.${name}`);
}

export function tournamentSummary(
  { settings: { table_size, starting_chips, structure } }: TournamentTemplate,
  { t }: Locale,
): string {
  return t("settings.template_summary", { table_size, starting_chips, minutes: structure[0]?.minutes ?? 0 });
}

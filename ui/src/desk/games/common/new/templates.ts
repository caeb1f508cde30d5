import type { Format, QuizPreset, QuizSettings } from "../../../../bindings";
import type { RoundTemplate, SitAndGoTemplate, TournamentTemplate } from "../../../../kit/gameTypes";
import type { Locale } from "../../../../kit/locale";

export type AnyTemplate = TournamentTemplate | SitAndGoTemplate | RoundTemplate;

const isRound = (template: AnyTemplate): template is RoundTemplate => "format" in template.settings;

/** Swedish10 has several presets, each with a name. Another format's one preset goes by the format's name. */
const isFormat = (preset: QuizPreset, { format }: QuizSettings): preset is Format => preset === format;

export function idOf(template: AnyTemplate): string {
  return template.kind === "saved" ? `saved:${template.name}` : template.template;
}

export function nameOf(template: AnyTemplate, { t }: Locale): string {
  if (template.kind === "saved") return template.name;
  if (!isRound(template)) return t(`settings.template_${template.template}`);
  const format = t(`formats.${template.settings.format}`);
  return isFormat(template.template, template.settings)
    ? format
    : `${format} ${t(`settings.template_${template.template}`)}`;
}

export function tournamentSummary(
  { settings: { table_size, starting_chips, structure } }: TournamentTemplate,
  { t }: Locale,
): string {
  return t("settings.template_summary", { table_size, starting_chips, minutes: structure[0]?.minutes ?? 0 });
}

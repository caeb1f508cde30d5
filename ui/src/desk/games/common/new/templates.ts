import type { RoundTemplate, SitAndGoTemplate, Template } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

export type AnyTemplate = Template | SitAndGoTemplate | RoundTemplate;

export function idOf(template: AnyTemplate): string {
  if (template.kind === "saved") return `saved:${template.name}`;
  return template.kind === "format" ? template.settings.format : template.template;
}

export function nameOf(template: AnyTemplate, { t }: Locale): string {
  if (template.kind === "saved") return template.name;
  if (template.kind === "format") return t(`formats.${template.settings.format}`);
  const name = t(`settings.template_${template.template}`);
  return "format" in template.settings ? `${t(`formats.${template.settings.format}`)} ${name}` : name;
}

export function tournamentSummary(
  { settings: { table_size, starting_chips, structure } }: Template,
  { t }: Locale,
): string {
  return t("settings.template_summary", { table_size, starting_chips, minutes: structure[0]?.minutes ?? 0 });
}

import type { QuizSettings } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

export function ruleSummary(settings: QuizSettings, { t }: Locale): string {
  const { format, win_point, lose_point, sets } = settings;
  if (!format) return t("formats.summary_paper");
  const rule = settings.rule ? t("formats.house_rule") : t(`formats.summary_${format}`, { win_point, lose_point });
  if (sets)
    return sets.to_win
      ? t("formats.summary_first_to", { rule, count: sets.to_win })
      : t("formats.summary_sets", { count: sets.list.length });
  return settings.miss_leaves_open ? t("formats.summary_open", { rule }) : rule;
}

/** Empty when the round has no qualifiers and no limits. */
export function limitsSummary(
  { format, qualifiers, question_limit, time_limit_minutes }: QuizSettings,
  { t }: Locale,
): string {
  const limits = [
    qualifiers && t(format ? "settings.qualifiers_summary" : "quiz.paper_qualifiers", { count: qualifiers }),
    format && question_limit && t("settings.question_limit_summary", { count: question_limit }),
    format && time_limit_minutes && t("common.minutes", { minutes: time_limit_minutes }),
  ];
  return limits.filter(Boolean).join(" · ");
}

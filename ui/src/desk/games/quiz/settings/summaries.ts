import type { QuizSettings } from "../../../../bindings";
import type { Locale } from "../../../../kit/locale";

export function ruleSummary({ format, win_point, lose_point }: QuizSettings, { t }: Locale): string {
  return t(`formats.summary_${format}`, { win_point, lose_point });
}

/** Empty when the round has no qualifiers and no limits. */
export function limitsSummary(settings: QuizSettings, { t }: Locale): string {
  const { format, qualifiers, question_limit, time_limit_minutes } = settings;
  const limits = [
    qualifiers && t("settings.qualifiers_summary", { count: qualifiers }),
    format !== "paper" && question_limit && t("settings.question_limit_summary", { count: question_limit }),
    time_limit_minutes && t("common.minutes", { minutes: time_limit_minutes }),
  ];
  return limits.filter(Boolean).join(" · ");
}

import type { QuizPhoneView } from "../../bindings";
import type { Locale } from "../../kit/locale";

/** Where a round has got to. `question` is 0 for a paper. */
export function stageOf({ status, set, question }: Pick<QuizPhoneView, "status" | "set" | "question">, locale: Locale) {
  const { t } = locale;
  if (status === "registering") return t("phone.not_started");
  if (status === "completed") return t("phone.finished");
  if (status !== "running" && status !== "sudden_death") return t(`phone.${status}`);
  const parts = [
    set && t("phone.set", { number: set.number }),
    set?.phase === "play_off" && t("phone.play_off"),
    status === "sudden_death" && t("phone.sudden_death"),
    set?.phase === "over" ? t("phone.finished") : question > 0 && t("phone.question", { number: question }),
  ];
  return locale.phrases(parts.filter((part) => typeof part === "string"));
}

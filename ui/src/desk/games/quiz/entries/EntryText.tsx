import { ChevronsRight, Circle, Minus, X } from "lucide-react";
import type { EntryView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import styles from "./entries.module.css";

const ICONS = { correct: Circle, wrong: X, through: ChevronsRight, removed: Minus };

/** As the record words it. */
export function tellEntry({ question, answer }: EntryView, { t }: Locale): string {
  if (!answer) return t("record.answer_removed", { question });
  if (answer.verdict === "through") return t("record.went_through", { question });
  return t(`record.answered_${answer.verdict}`, { question, player: answer.player });
}

export function EntryText({ entry }: { entry: EntryView }) {
  const { t } = useLocale();
  const { question, answer } = entry;
  const verdict = answer?.verdict ?? "removed";
  const Icon = ICONS[verdict];
  const tag = entry.void ? "quiz.void" : answer && entry.is_amended && "quiz.amended";
  return (
    <span className={classes(styles.entry, entry.void && styles.void)} data-verdict={verdict}>
      <small>{t("quiz.question_number", { question })}</small>
      <Icon role="img" aria-hidden={false} aria-label={t(`quiz.${verdict}`)} />
      <span>{answer && "player" in answer ? answer.player.name : t(`quiz.${verdict}`)}</span>
      {tag && <em>{t(tag)}</em>}
    </span>
  );
}

import { ChevronsRight, Circle, Grid3x3, Hand, Minus, PenLine, Play, Square, X } from "lucide-react";

import type { EntryView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import styles from "./entries.module.css";

const ICONS = {
  correct: Circle,
  wrong: X,
  through: ChevronsRight,
  removed: Minus,
  written: PenLine,
  adjusted: Hand,
  declared: Hand,
  panel: Grid3x3,
  set_ended: Square,
  set_begun: Play,
};
const DECLARED = {
  win: "record.declared_winner",
  lose: "record.declared_out",
  playing: "record.declared_playing",
} as const;

/** As the record words it. */
export function tellEntry({ question, answer }: EntryView, { t }: Locale): string {
  if (!answer) return t("record.answer_removed", { question });
  switch (answer.verdict) {
    case "through":
      return t("record.went_through", { question });
    case "correct":
    case "wrong":
      return t(`record.answered_${answer.verdict}`, { question, player: answer.player });
    case "written":
      return t("record.answers_written", { question, count: answer.correct.length });
    case "adjusted":
      return t("record.points_adjusted", answer);
    case "declared":
      return t(DECLARED[answer.state], answer);
    case "panel":
      return t("record.panel_named", { number: answer.panel });
    default:
      return t(`record.${answer.verdict}`);
  }
}

/** Beside its question's number and its icon. */
function inBrief(entry: EntryView, locale: Locale): string {
  const [{ t }, { answer }] = [locale, entry];
  switch (answer?.verdict) {
    case undefined:
      return t("quiz.removed");
    case "through":
      return t("quiz.through");
    case "correct":
    case "wrong":
      return answer.player.name;
    case "written":
      return [
        t("quiz.written", { count: answer.correct.length }),
        answer.buzzer && t("quiz.buzzed_by", { player: answer.buzzer.name }),
      ]
        .filter(Boolean)
        .join(" · ");
    default:
      return tellEntry(entry, locale);
  }
}

export function EntryText({ entry }: { entry: EntryView }) {
  const locale = useLocale();
  const { t } = locale;
  const { question, answer, kind } = entry;
  const verdict = answer?.verdict ?? "removed";
  const Icon = ICONS[verdict];
  const tag = entry.void ? "quiz.void" : answer && entry.is_amended && "quiz.amended";
  return (
    <span className={classes(styles.entry, entry.void && styles.void)} data-verdict={verdict}>
      <small>{kind === "answer" && t("quiz.question_number", { question })}</small>
      {verdict === "correct" || verdict === "wrong" ? (
        <Icon role="img" aria-hidden={false} aria-label={t(`quiz.${verdict}`)} />
      ) : (
        <Icon />
      )}
      <span>{inBrief(entry, locale)}</span>
      {tag && <em>{t(tag)}</em>}
    </span>
  );
}

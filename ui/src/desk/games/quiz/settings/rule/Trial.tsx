import { ChevronsRight, Circle, RotateCcw, Square, X } from "lucide-react";
import { useState } from "react";

import type { Answer, QuizSettings } from "../../../../../bindings";
import { useLocale } from "../../../../../kit/locale";
import { queries } from "../../../../../kit/queries";
import { stars } from "../../../../../kit/quiz/tiles";
import { usePreview } from "../../../../shell/usePreview";
import { IconButton } from "../../../../widgets/Button";
import styles from "./rule.module.css";

/** Four sample players to try the rule on. Their answers are scored again whenever it changes. */
export function Trial({ settings }: { settings: QuizSettings }) {
  const { t } = useLocale();
  const [isOpen, setOpen] = useState(false);
  const [answers, setAnswers] = useState<Answer[]>([]);
  const board = usePreview(isOpen ? queries.tryRule(settings, answers) : null).value;
  const add = (answer: Answer) => setAnswers([...answers, answer]);
  return (
    <details className={styles.trial} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("rule_editor.try")}</summary>
      <ul>
        {board?.tiles.map(({ person: { id, name }, face, cannot_answer, sets_won }) => (
          <li key={id} aria-label={name}>
            <b>{name}</b>
            <span>
              <strong>{face.main}</strong> {face.detail} {stars(sets_won)}
            </span>
            {(["correct", "wrong"] as const).map((verdict) => (
              <IconButton
                key={verdict}
                data-repeatable
                size="small"
                icon={verdict === "correct" ? Circle : X}
                className={styles[verdict]}
                label={t(`quiz.${verdict}_for`, { player: name })}
                disabled={cannot_answer !== null && board.set?.phase !== "over"}
                onClick={() => add({ verdict, player: id })}
              />
            ))}
          </li>
        ))}
      </ul>
      {board?.teams.map(({ number, name, face }) => (
        <p key={number}>
          {t("quiz.team")} {name} <strong>{face.main}</strong> {face.detail}
        </p>
      ))}
      <footer>
        <span>{board && t("quiz.question_number", { question: board.question })}</span>
        {board?.set && (
          <IconButton
            size="small"
            icon={Square}
            label={t("quiz.end_set")}
            onClick={() => add({ verdict: "set_ended" })}
          />
        )}
        <IconButton
          data-repeatable
          size="small"
          icon={ChevronsRight}
          label={t("quiz.through")}
          onClick={() => add({ verdict: "through" })}
        />
        <IconButton size="small" icon={RotateCcw} label={t("rule_editor.try_again")} onClick={() => setAnswers([])} />
      </footer>
    </details>
  );
}

import { useState } from "react";
import { commands } from "../../../../bindings";
import type { QuestionRef, QuizQuestion } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { Field } from "../../../widgets/Field";

export function EditDialog({ at, stored, onClose }: { at: QuestionRef; stored: QuizQuestion; onClose: () => void }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [number, setNumber] = useState(stored.number);
  const [question, setQuestion] = useState(stored.question);
  const [answer, setAnswer] = useState(stored.answer);

  const [forReader, setForReader] = useState({ reading: stored.reading, note: stored.note });

  async function store() {
    await commands.editQuestion(at, { number, question, answer, ...forReader });
    onClose();
  }

  return (
    <Dialog
      title={t("contest.edit_question", { number: stored.number })}
      onClose={onClose}
      onSubmit={() => void attempt(store)}
    >
      <Field label={t("contest.number")}>
        <input autoComplete="off" value={number} onChange={(event) => setNumber(event.target.value)} />
      </Field>
      <Field label={t("contest.question")}>
        <textarea
          data-autofocus
          required
          rows={5}
          value={question}
          onChange={(event) => setQuestion(event.target.value)}
        />
      </Field>
      <Field label={t("contest.answer")}>
        <textarea required rows={2} value={answer} onChange={(event) => setAnswer(event.target.value)} />
      </Field>
      {(["reading", "note"] as const).map((what) => (
        <Field key={what} label={t(`contest.${what}`)}>
          <textarea
            rows={1}
            value={forReader[what]}
            onChange={(event) => setForReader({ ...forReader, [what]: event.target.value })}
          />
        </Field>
      ))}
      <DialogActions>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

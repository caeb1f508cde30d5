import { useContext, useState } from "react";
import { commands } from "../../../bindings";
import type { QuestionSetId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { usePreview } from "../../shell/usePreview";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { List } from "../../widgets/List";
import { ImportContext } from "./context";
import { questionColumns } from "./questionColumns";

const PREVIEWED = { offset: 0, limit: 3 };

interface Props {
  /** For the name that is offered. */
  number: number;
  onAdded: (set: QuestionSetId) => void;
  onClose: () => void;
}

export function PasteQuestionsDialog({ number, onAdded, onClose }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { attempt, describe } = useDesk();
  const [name, setName] = useState(t("contest.set_number", { number }));
  const [pasted, setPasted] = useState("");
  const { value: preview, refusal } = usePreview(pasted.trim() ? queries.previewQuestions(pasted, PREVIEWED) : null);
  const add = async () => onAdded(await commands.addQuestionSet(name, pasted));
  const openImport = useContext(ImportContext);
  function importInstead() {
    onClose();
    openImport({ kind: "questions", source: { kind: "pasted", text: pasted }, givenName: name, onQuestions: onAdded });
  }
  return (
    <Dialog wide title={t("contest.paste_set")} onClose={onClose} onSubmit={() => void attempt(add)}>
      <Field label={t("contest.set_name")}>
        <input required value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <Field label={t("contest.pasted_rows")} hint={t("contest.pasted_rows_hint")}>
        <textarea
          data-autofocus
          rows={4}
          wrap="off"
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
      </Field>
      {refusal && <Refused text={describe(refusal)} />}
      {preview && (
        <List
          label={t("settings.preview")}
          rows={preview.rows}
          keyOf={(_, index) => index}
          columns={questionColumns(locale, true)}
        />
      )}
      <DialogActions>
        {refusal && <Button onClick={importInstead}>{t("imports.settle")}</Button>}
        <Button type="submit" tone="primary" disabled={!preview}>
          {preview ? t("contest.add_questions", { count: preview.total }) : t("contest.add_set")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

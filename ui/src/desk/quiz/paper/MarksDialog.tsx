import { useState } from "react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { useRound } from "../context";

/** Cells from a spreadsheet, to look over before they are entered. */
export function MarksDialog({ text, onClose }: { text: string; onClose: () => void }) {
  const { t } = useLocale();
  const { round, record } = useRound();
  const [pasted, setPasted] = useState(text);
  return (
    <Dialog
      title={t("quiz.paste_marks")}
      onClose={onClose}
      onSubmit={() => void record(() => commands.pasteMarks(round.id, pasted)).then((done) => done && onClose())}
    >
      <Field label={t("quiz.pasted_cells")} hint={t("quiz.pasted_cells_hint")}>
        <textarea
          data-autofocus={text ? undefined : true}
          rows={12}
          spellCheck={false}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
      </Field>
      <DialogActions>
        <Button data-autofocus type="submit" tone="primary" disabled={pasted.trim() === ""}>
          {t("quiz.enter_marks")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

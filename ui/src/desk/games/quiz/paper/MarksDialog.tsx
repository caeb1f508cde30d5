import { useState } from "react";
import { commands } from "../../../../bindings";
import type { PaperTieBreak } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { usePreview } from "../../../shell/usePreview";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field, Fields } from "../../../widgets/Field";
import { useRound } from "../context";
import { TieBreakFields } from "./TieBreakFields";

/** Cells from a spreadsheet, to look over before they are entered. */
export function MarksDialog({ text, onClose }: { text: string; onClose: () => void }) {
  const { t } = useLocale();
  const { round, record } = useRound();
  const [pasted, setPasted] = useState(text);
  const [tieBreak, setTieBreak] = useState<PaperTieBreak | null>(null);
  const asks = usePreview(queries.previewMarks(round.id, pasted)).value?.asks_tie_break ?? false;

  // It asks the core again, since Enter may come before the question has been drawn.
  async function send() {
    const { asks_tie_break } = await commands.previewMarks(round.id, pasted);
    if (asks_tie_break && !tieBreak) return null;
    return commands.pasteMarks(round.id, pasted, asks_tie_break ? tieBreak : null);
  }

  return (
    <Dialog
      title={t("quiz.paste_marks")}
      onClose={onClose}
      onSubmit={() => void record(send).then((done) => done && onClose())}
    >
      <Field label={t("quiz.pasted_cells")} hint={t("quiz.pasted_cells_hint")}>
        <textarea
          data-autofocus={text ? undefined : true}
          rows={9}
          spellCheck={false}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
      </Field>
      {asks && (
        <>
          <p>{t("quiz.which_tie_break")}</p>
          <Fields>
            <TieBreakFields value={tieBreak} onChange={setTieBreak} />
          </Fields>
        </>
      )}
      <DialogActions>
        <Button data-autofocus type="submit" tone="primary" disabled={pasted.trim() === ""}>
          {t("quiz.enter_marks")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

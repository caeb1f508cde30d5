import { ClipboardPaste, FolderOpen } from "lucide-react";
import { useState } from "react";
import type { ClipboardEvent } from "react";
import { commands } from "../../../../bindings";
import type { ImportSource } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Query } from "../../../../kit/queries";
import { SPREADSHEETS } from "../../../club/imports/extensions";
import { useDesk } from "../../../shell/context";
import { OnMainDesk } from "../../../shell/OnMainDesk";
import { usePreview } from "../../../shell/usePreview";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";

interface Grid<Value> {
  kind: "structure" | "prizes";
  read: (source: ImportSource) => Query<Value>;
  /** What was understood, so that it can be checked before it replaces anything. */
  summary: (value: Value) => [headline: string, detail: string];
  onUse: (value: Value) => void;
}

/** Fills a grid from a spreadsheet: by `button`, or by pasting several cells into whatever has `onPaste`. */
export function usePastedGrid<Value>(grid: Grid<Value>) {
  const { t } = useLocale();
  const [pasted, setPasted] = useState<string | null>(null);
  return {
    onPaste: (event: ClipboardEvent) => {
      const text = event.clipboardData.getData("text/plain");
      if (!/[\t\n]/.test(text.trim())) return;
      event.preventDefault();
      setPasted(text);
    },
    button: (
      <>
        <Button icon={ClipboardPaste} onClick={() => setPasted("")}>
          {t("league.paste_grid")}
        </Button>
        {pasted !== null && <GridDialog {...grid} pasted={pasted} onClose={() => setPasted(null)} />}
      </>
    ),
  };
}

function GridDialog<Value>({
  kind,
  read,
  summary,
  onUse,
  pasted,
  onClose,
}: Grid<Value> & { pasted: string; onClose: () => void }) {
  const { t } = useLocale();
  const { attempt, describe } = useDesk();
  const [text, setText] = useState(pasted);
  // With the time, so that a file which has been edited is read again.
  const [file, setFile] = useState<{ path: string; at: number } | null>(null);
  const query = file ? read({ kind: "file", path: file.path }) : text.trim() ? read({ kind: "pasted", text }) : null;
  const { value, refusal, isCurrent } = usePreview(query && { ...query, queryKey: [query.queryKey, file?.at] });
  const understood = query && value;
  const [headline, detail] = understood ? summary(understood) : [];

  async function chooseFile() {
    const path = await commands.chooseFile(SPREADSHEETS);
    if (path) setFile({ path, at: Date.now() });
  }

  return (
    <Dialog
      title={t(`league.paste_${kind}`)}
      subtitle={t(`league.paste_${kind}_text`)}
      onClose={onClose}
      onSubmit={() => {
        if (understood) onUse(understood);
        onClose();
      }}
    >
      <Field label={t("league.pasted_cells")}>
        <textarea
          data-autofocus
          rows={6}
          wrap="off"
          spellCheck={false}
          value={file ? "" : text}
          placeholder={file?.path}
          onChange={({ target }) => {
            setText(target.value);
            setFile(null);
          }}
        />
      </Field>
      {query && refusal && <Refused text={describe(refusal)} />}
      {understood && (
        <div aria-live="polite">
          <strong>{headline}</strong>
          <Hint>{detail}</Hint>
        </div>
      )}
      <DialogActions>
        <OnMainDesk>
          <Button icon={FolderOpen} onClick={() => void attempt(chooseFile)}>
            {t("league.open_grid_file")}
          </Button>
        </OnMainDesk>
        <Button type="submit" tone="primary" disabled={!understood || !isCurrent}>
          {t("league.use_grid")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** The first few and the last. */
export function inBrief(items: string[]): string {
  return (items.length > 8 ? [...items.slice(0, 6), "…", ...items.slice(-1)] : items).join(" · ");
}

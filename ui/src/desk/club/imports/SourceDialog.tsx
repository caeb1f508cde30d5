import { FolderOpen } from "lucide-react";
import { useState } from "react";
import type { ClipboardEvent } from "react";
import { commands } from "../../../bindings";
import type { ImportSource, ListKind } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions, Refused } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { SPREADSHEETS } from "./extensions";
import styles from "./imports.module.css";
import { PastImports } from "./PastImports";

interface Props {
  kind: ListKind | undefined;
  /** Why the last list could not be read. */
  refusal: string | null;
  onSource: (source: ImportSource) => void;
  onClose: () => void;
}

export function SourceDialog({ kind, refusal, onSource, onClose }: Props) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [text, setText] = useState("");

  async function chooseFile() {
    const path = await commands.chooseFile(SPREADSHEETS);
    if (path) onSource({ kind: "file", path });
  }

  // Straight to the preview: laying out thousands of rows in the box would hold up the desk's clock.
  function onPaste(event: ClipboardEvent) {
    if (text.trim()) return;
    event.preventDefault();
    onSource({ kind: "pasted", text: event.clipboardData.getData("text/plain") });
  }

  return (
    <Dialog
      title={t(kind ? `imports.import_${kind}` : "imports.title")}
      onClose={onClose}
      onSubmit={() => onSource({ kind: "pasted", text })}
    >
      {refusal && <Refused text={refusal} />}
      <OnMainDesk>
        <div className={styles.file}>
          <Button tone="primary" icon={FolderOpen} onClick={() => void attempt(chooseFile)}>
            {t("imports.choose_file")}
          </Button>
          <p>{t("imports.file_hint")}</p>
        </div>
      </OnMainDesk>
      <Field label={t("imports.paste")}>
        <textarea
          data-autofocus
          rows={3}
          wrap="off"
          spellCheck={false}
          value={text}
          onPaste={onPaste}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      {text.trim() && (
        <DialogActions>
          <Button type="submit">{t("imports.preview")}</Button>
        </DialogActions>
      )}
      <OnMainDesk>{kind !== "questions" && <PastImports onTakenBack={onClose} />}</OnMainDesk>
    </Dialog>
  );
}

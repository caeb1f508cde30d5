import { useContext, useState } from "react";
import { useLocale } from "../../../kit/locale";
import { ImportContext } from "../../imports/context";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";

interface Props {
  text: string;
  onRegister: (list: string) => Promise<boolean>;
  onClose: () => void;
}

/** A pasted list, to look over before everyone on it is registered. */
export function ListDialog({ text, onRegister, onClose }: Props) {
  const { t } = useLocale();
  const [list, setList] = useState(text);
  const count = list.split(/[\r\n]/).filter((line) => line.trim()).length;
  const openImport = useContext(ImportContext);
  const hasColumns = /\S[^\n]*\t[^\n]*\S/.test(list);
  function importInstead() {
    onClose();
    openImport({ kind: "players", source: count > 0 ? { kind: "pasted", text: list } : undefined });
  }
  return (
    <Dialog
      title={t("desk.paste_list")}
      onClose={onClose}
      onSubmit={hasColumns ? importInstead : () => void onRegister(list).then((done) => done && onClose())}
    >
      <Field label={t("desk.list_names")} hint={t("desk.list_hint")}>
        <textarea
          data-autofocus={text ? undefined : true}
          rows={12}
          spellCheck={false}
          value={list}
          onChange={(event) => setList(event.target.value)}
        />
      </Field>
      <DialogActions>
        {!hasColumns && <Button onClick={importInstead}>{t("imports.title")}</Button>}
        <Button data-autofocus type="submit" tone="primary" disabled={count === 0}>
          {hasColumns ? t("imports.preview") : t("desk.register_list", { count })}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

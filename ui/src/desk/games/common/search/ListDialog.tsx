import { useContext, useState } from "react";
import { commands } from "../../../../bindings";
import { explain } from "../../../../kit/failure";
import { useLocale } from "../../../../kit/locale";
import { defineQuery } from "../../../../kit/queries";
import { ImportContext } from "../../../club/imports/context";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";

interface Props {
  text: string;
  onRegister: (list: string) => Promise<boolean>;
  onClose: () => void;
}

/** How many names the core finds. A list with columns needs the import; any other refusal is shown on registering. */
function countNames(list: string): Promise<number | "columns" | null> {
  const refused = (error: unknown) => (explain(error).failure.code === "list_has_columns" ? "columns" : null);
  return commands.countNames(list).catch(refused);
}

const nameCount = defineQuery("nameCount", countNames);

/** A pasted list, to look over before everyone on it is registered. */
export function ListDialog({ text, onRegister, onClose }: Props) {
  const { t } = useLocale();
  const [list, setList] = useState(text);
  const count = useClubQuery(nameCount(list));
  const openImport = useContext(ImportContext);
  const isBlank = list.trim() === "";

  function importInstead() {
    onClose();
    openImport({ kind: "players", source: isBlank ? undefined : { kind: "pasted", text: list } });
  }

  // Enter may come before the count that is shown, so it is asked for again.
  async function submit() {
    if ((await countNames(list)) === "columns") importInstead();
    else if (await onRegister(list)) onClose();
  }

  const register = typeof count === "number" ? t("desk.register_list", { count }) : t("imports.register_all");
  return (
    <Dialog title={t("desk.paste_list")} onClose={onClose} onSubmit={() => void submit()}>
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
        {count !== "columns" && <Button onClick={importInstead}>{t("imports.title")}</Button>}
        <Button data-autofocus type="submit" tone="primary" disabled={isBlank}>
          {count === "columns" ? t("imports.preview") : register}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

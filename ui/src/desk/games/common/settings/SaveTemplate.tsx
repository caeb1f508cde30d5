import { Bookmark } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";

/** `name` is the one offered. */
export function SaveTemplate({ name: offered, onKeep }: { name: string; onKeep: (name: string) => Promise<unknown> }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  const [name, setName] = useState<string | null>(null);

  async function keep(name: string) {
    await onKeep(name);
    setName(null);
    notify({ tone: "done", text: t("settings.template_kept", { name }) });
  }

  return (
    <>
      <Button icon={Bookmark} onClick={() => setName(offered)}>
        {t("settings.keep_template")}
      </Button>
      {name !== null && (
        <Dialog
          title={t("settings.keep_template")}
          onClose={() => setName(null)}
          onSubmit={() => void attempt(() => keep(name))}
        >
          <Field label={t("settings.template_name")} hint={t("settings.template_name_hint")}>
            <input data-autofocus required value={name} onChange={(event) => setName(event.target.value)} />
          </Field>
          <DialogActions>
            <Button type="submit" tone="primary">
              {t("settings.keep")}
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

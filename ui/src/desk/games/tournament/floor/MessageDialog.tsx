import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";
import { useTournament } from "../context";

export function MessageDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { room, playAndClose } = useTournament();
  const shown = room.floor.message ?? "";
  const [text, setText] = useState(shown);
  const show = (text: string | null) => playAndClose({ op: "set_message", text });
  return (
    <Dialog title={t("floor.message")} onClose={onClose} onSubmit={text.trim() === shown ? onClose : () => show(text)}>
      <Field label={t("floor.message_text")} hint={t("floor.message_hint")}>
        <input
          data-autofocus
          autoComplete="off"
          placeholder={t("floor.message_example")}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onFocus={(event) => event.target.select()}
        />
      </Field>
      <DialogActions>
        {shown && <Button onClick={() => show(null)}>{t("floor.take_down")}</Button>}
        <Button type="submit" tone="primary">
          {t("floor.show_message")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

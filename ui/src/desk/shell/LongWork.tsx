import { useEffect, useState } from "react";
import { commands } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Button } from "../widgets/Button";
import { Dialog, DialogActions } from "../widgets/Dialog";

/** Work that is over sooner is not worth a dialog. */
const SHOWN_AFTER_MS = 400;
const ASKED_EVERY_MS = 200;

/** Shows the progress of a long request, and offers to cancel it. Mount it while the request is pending. */
export function LongWork({ title }: { title: string }) {
  const { t } = useLocale();
  const [progress, setProgress] = useState<{ thousandths: number | null } | null>(null);
  useEffect(() => {
    let isOut = true;
    const ask = () =>
      void commands.progress().then((thousandths) => {
        if (!isOut) return;
        setProgress({ thousandths });
        timer = window.setTimeout(ask, ASKED_EVERY_MS);
      });
    let timer = window.setTimeout(ask, SHOWN_AFTER_MS);
    return () => {
      isOut = false;
      window.clearTimeout(timer);
    };
  }, []);
  if (!progress) return null;
  const callOff = () => void commands.callOff();
  return (
    <Dialog title={title} onClose={callOff}>
      <progress aria-label={title} max={1000} value={progress.thousandths ?? undefined} />
      <DialogActions>
        <Button onClick={callOff}>{t("desk.call_off")}</Button>
      </DialogActions>
    </Dialog>
  );
}

import { useState } from "react";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";

/** The button that imports. It cannot be pressed again while the list is being stored. */
export function Submit({ label, disabled, run }: { label: string; disabled: boolean; run: () => Promise<void> }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [isBusy, setBusy] = useState(false);
  function submit() {
    setBusy(true);
    void attempt(run).then(() => setBusy(false));
  }
  return (
    <Button tone="primary" disabled={disabled || isBusy} onClick={submit}>
      {isBusy ? t("imports.storing") : label}
    </Button>
  );
}

import { UserPlus } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog } from "../../../widgets/Dialog";
import { Keys } from "../../../widgets/Keys";

export interface LateEntry {
  name: string;
  isStranger: boolean;
  /** What it costs, in words. */
  price: string | undefined;
  register: () => void;
}

/** In play, a name and Enter twice is a bust. An entry needs another key, so that nobody is charged out of habit. */
export function EntryDialog({ entry, onClose }: { entry: LateEntry; onClose: () => void }) {
  const { t } = useLocale();
  function register() {
    onClose();
    entry.register();
  }
  return (
    <Dialog
      title={entry.name}
      subtitle={t(entry.isStranger ? "desk.late_stranger" : "desk.late_entry")}
      onClose={onClose}
      onEnter={({ shiftKey }) => shiftKey && register()}
    >
      <Button tone="primary" size="large" icon={UserPlus} onClick={register}>
        {[t("desk.action_register"), entry.price].filter(Boolean).join(" · ")} <Keys pressed="Shift Enter" />
      </Button>
    </Dialog>
  );
}

import { FileText } from "lucide-react";
import { useState } from "react";
import { commands } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { IS_REMOTE } from "../../kit/transport";
import { Button } from "../widgets/Button";
import { Hint } from "../widgets/Text";

export function ShowLog() {
  const { t } = useLocale();
  const [folder, setFolder] = useState<string | null>(null);
  if (IS_REMOTE) return null;
  return (
    <div>
      <Button tone="quiet" icon={FileText} onClick={() => void commands.showLog().then(setFolder)}>
        {t("desk.show_log")}
      </Button>
      {folder && <Hint>{t("desk.log_is_in", { folder })}</Hint>}
    </div>
  );
}

import { FolderOpen } from "lucide-react";
import { commands } from "../../../../bindings";
import type { GameKind } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { OnMainDesk } from "../../../shell/OnMainDesk";
import { Button } from "../../../widgets/Button";

/** `game` is the kind whose templates are shown. A template for another kind is added to that kind's list. */
export function OpenTemplate({ game: shown }: { game: GameKind }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();

  async function open() {
    const path = await commands.chooseFile(["json"]);
    if (path === null) return;
    const { game, name, outcome } = await commands.openTemplateFile(path);
    const detail = game === shown ? undefined : t(`backups.template_is_${game}`);
    notify({ tone: "done", text: t(`backups.template_${outcome}`, { name }), detail });
  }

  return (
    <OnMainDesk>
      <Button icon={FolderOpen} onClick={() => void attempt(open)}>
        {t("backups.open_template")}
      </Button>
    </OnMainDesk>
  );
}

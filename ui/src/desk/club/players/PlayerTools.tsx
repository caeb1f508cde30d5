import { Archive, ArchiveRestore, Eraser, Merge, Pencil } from "lucide-react";
import { useState } from "react";
import { commands } from "../../../bindings";
import type { Member } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { OnMainDesk } from "../../shell/OnMainDesk";
import { useConfirm } from "../../shell/useConfirm";
import { Button } from "../../widgets/Button";
import { DetailsDialog } from "./DetailsDialog";
import { MergeDialog } from "./MergeDialog";

/** What can be done with a player's record. */
export function PlayerTools({ member }: { member: Member }) {
  const { t } = useLocale();
  const { attempt, notify } = useDesk();
  const confirm = useConfirm();
  const [dialog, open] = useState<"edit" | "merge" | null>(null);
  const { id, name } = member.person;
  const isArchived = member.presence === "archived";

  async function setArchived(archived: boolean) {
    await commands.setArchived(id, archived);
    notify({
      tone: "done",
      text: t(archived ? "players.was_archived" : "players.was_brought_back", { name }),
      action: { label: t("desk.undo"), run: () => void attempt(() => commands.setArchived(id, !archived)) },
    });
  }
  async function erase() {
    const text = `${t("players.erase_text", { id: String(id) })}\n\n${t("players.erase_backups")}`;
    if (!(await confirm(t("players.erase_title", { name }), text, t("players.erase_action")))) return;
    notify({ tone: "warning", text: t("players.erasing") });
    const away = await commands.erasePlayer(id);
    if (away.length === 0) notify({ tone: "done", text: t("players.was_erased") });
    else notify({ tone: "warning", text: t("players.was_erased_here"), detail: away.join(" · ") });
  }

  return (
    <>
      <Button icon={Pencil} onClick={() => open("edit")}>
        {t("players.edit")}
      </Button>
      <Button tone="quiet" icon={Merge} onClick={() => open("merge")}>
        {t("players.merge")}
      </Button>
      <Button
        tone="quiet"
        icon={isArchived ? ArchiveRestore : Archive}
        onClick={() => void attempt(() => setArchived(!isArchived))}
      >
        {t(isArchived ? "players.bring_back" : "players.archive")}
      </Button>
      <OnMainDesk>
        <Button tone="quiet" icon={Eraser} onClick={() => void attempt(erase)}>
          {t("players.erase")}
        </Button>
      </OnMainDesk>
      {dialog === "edit" && <DetailsDialog member={member} onClose={() => open(null)} />}
      {dialog === "merge" && <MergeDialog member={member} onClose={() => open(null)} />}
    </>
  );
}

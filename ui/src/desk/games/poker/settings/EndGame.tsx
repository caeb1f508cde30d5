import { Ban, Trash2 } from "lucide-react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { OnMainDesk } from "../../../shell/OnMainDesk";
import { useConfirm } from "../../../shell/useConfirm";
import { Button } from "../../../widgets/Button";
import { usePoker } from "../context";

/** Cancelling and deleting, the two things that ask first. A game is cancelled before it can be deleted. */
export function EndGame() {
  const { t } = useLocale();
  const confirm = useConfirm();
  const { game, room, isOver, play } = usePoker();
  const remove = useDeleteGame();

  async function cancel() {
    if (
      await confirm(t("desk.cancel_question", { name: game.name }), t("desk.cancel_text"), t("desk.cancel_and_refund"))
    ) {
      await play({ op: "cancel" });
    }
  }

  return (isOver && room.status !== "bagged") || game.is_demo ? (
    <OnMainDesk>
      <Button icon={Trash2} onClick={() => void remove()}>
        {t("desk.delete_tournament")}
      </Button>
    </OnMainDesk>
  ) : (
    <Button icon={Ban} onClick={() => void cancel()}>
      {t("desk.cancel_tournament")}
    </Button>
  );
}

export function useDeleteGame(): () => Promise<void> {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const confirm = useConfirm();
  const { game } = usePoker();
  return async () => {
    const text = t(game.is_demo ? "desk.delete_demo_text" : "desk.delete_text");
    if (await confirm(t("desk.delete_question", { name: game.name }), text, t("desk.delete"))) {
      await attempt(() => commands.deleteGame(game.id));
    }
  };
}

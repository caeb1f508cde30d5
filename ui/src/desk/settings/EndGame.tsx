import { Ban, Trash2 } from "lucide-react";
import { commands } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useGame } from "../live/context";
import { useDesk } from "../shell/context";
import { Button } from "../widgets/Button";

/** Cancelling and deleting, the two things that ask first. A game is cancelled before it can be deleted. */
export function EndGame() {
  const { t } = useLocale();
  const { ask } = useDesk();
  const { game, isOver, play } = useGame();
  const remove = useDeleteGame();

  async function cancel() {
    const answers = [{ label: t("desk.cancel_and_refund"), value: true, primary: true }];
    if (await ask({ title: t("desk.cancel_question", { name: game.name }), text: t("desk.cancel_text"), answers })) {
      await play({ op: "cancel" });
    }
  }

  return isOver || game.is_demo ? (
    <Button icon={Trash2} onClick={() => void remove()}>
      {t("desk.delete_tournament")}
    </Button>
  ) : (
    <Button icon={Ban} onClick={() => void cancel()}>
      {t("desk.cancel_tournament")}
    </Button>
  );
}

export function useDeleteGame(): () => Promise<void> {
  const { t } = useLocale();
  const { ask, attempt } = useDesk();
  const { game } = useGame();
  return async () => {
    const text = t(game.is_demo ? "desk.delete_demo_text" : "desk.delete_text");
    const answers = [{ label: t("desk.delete"), value: true, primary: true }];
    if (await ask({ title: t("desk.delete_question", { name: game.name }), text, answers })) {
      await attempt(() => commands.deleteGame(game.id));
    }
  };
}

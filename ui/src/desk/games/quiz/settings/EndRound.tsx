import { Ban, Trash2 } from "lucide-react";
import { commands } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { OnMainDesk } from "../../../shell/OnMainDesk";
import { useConfirm } from "../../../shell/useConfirm";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";

/** A round is over, or cancelled, before it can be deleted. */
export function EndRound() {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { round, board, score } = useRound();
  const confirm = useConfirm();
  const { name } = round;

  async function cancel() {
    if (
      await confirm(t("desk.cancel_question", { name }), t("settings.cancel_round_text"), t("settings.cancel_round"))
    ) {
      await score({ op: "cancel" });
    }
  }

  async function remove() {
    if (await confirm(t("desk.delete_question", { name }), t("settings.delete_round_text"), t("desk.delete"))) {
      await attempt(() => commands.deleteGame(round.id));
    }
  }

  return board.status === "completed" || board.status === "cancelled" ? (
    <OnMainDesk>
      <Button icon={Trash2} onClick={() => void remove()}>
        {t("settings.delete_round")}
      </Button>
    </OnMainDesk>
  ) : (
    <Button icon={Ban} onClick={() => void cancel()}>
      {t("settings.cancel_round")}
    </Button>
  );
}

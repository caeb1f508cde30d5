import { Repeat } from "lucide-react";
import { commands } from "../../../bindings";
import type { GameId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";

/** Opens a new game with a past one's settings. A head count has no players to ask about. */
export function RunAgain({ game, hasNames = true }: { game: GameId; hasNames?: boolean }) {
  const { t } = useLocale();
  const { ask, attempt } = useDesk();

  async function runAgain() {
    const answers = [
      { label: t("league.no_players"), value: false },
      { label: t("league.same_players"), value: true, primary: true },
    ];
    const samePlayers =
      hasNames && (await ask({ title: t("league.run_again"), text: t("league.run_again_text"), answers }));
    if (samePlayers !== null) await commands.runAgain(game, samePlayers);
  }

  return (
    <Button icon={Repeat} onClick={() => void attempt(runAgain)}>
      {t("league.run_again")}
    </Button>
  );
}

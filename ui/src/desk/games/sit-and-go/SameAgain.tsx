import { Repeat } from "lucide-react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { usePoker } from "../poker/context";

export function SameAgain() {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { game } = usePoker();
  return (
    <Button
      tone="primary"
      size="large"
      icon={Repeat}
      onClick={() => void attempt(() => commands.runAgain(game.id, true))}
    >
      {t("sng.same_again")}
    </Button>
  );
}

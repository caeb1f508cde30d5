import { Flag } from "lucide-react";

import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";

export function PaperControls() {
  const { t } = useLocale();
  const { board, score } = useRound();
  if (board.status === "registering") return <Hint>{t("quiz.paper_starts")}</Hint>;
  return (
    board.status === "running" && (
      <Button tone="primary" icon={Flag} onClick={() => void score({ op: "end" })}>
        {t("quiz.end")}
      </Button>
    )
  );
}

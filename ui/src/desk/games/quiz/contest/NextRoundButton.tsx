import { StepForward } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { useRound } from "../context";
import { NextRoundDialog } from "./next/NextRoundDialog";
import { useContest } from "./useContest";

/** Renders nothing until the round is completed. */
export function NextRoundButton() {
  const { t } = useLocale();
  const { board } = useRound();
  const [isOpen, setOpen] = useState(false);
  if (board.status !== "completed") return null;
  return (
    <>
      <Button tone="primary" icon={StepForward} onClick={() => setOpen(true)}>
        {t("contest.next_round")}
      </Button>
      {isOpen && <Fetching onClose={() => setOpen(false)} />}
    </>
  );
}

function Fetching({ onClose }: { onClose: () => void }) {
  const contest = useContest();
  const templates = useClubQuery(queries.quizTemplates());
  return contest && templates && <NextRoundDialog contest={contest} templates={templates} onClose={onClose} />;
}

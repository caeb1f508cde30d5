import { useState } from "react";
import { commands } from "../../../../bindings";
import type { Contest, ContestChoice } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { useDesk } from "../../../shell/context";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { Hint } from "../../../widgets/Text";
import { useRound } from "../context";
import { ContestFields } from "./ContestFields";

export function JoinDialog({ contest, onClose }: { contest: Contest; onClose: () => void }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { round } = useRound();
  const [choice, setChoice] = useState<ContestChoice | null>({ kind: "new", name: "" });

  async function join() {
    if (choice) await commands.joinContest(round.id, choice);
    onClose();
  }

  return (
    <Dialog
      title={t(contest.name ? "contest.join_another" : "contest.join")}
      onClose={onClose}
      onSubmit={() => void attempt(join)}
    >
      <ContestFields value={choice} except={contest.name?.id} onChange={setChoice} />
      {contest.rounds.length > 1 && <Hint>{t("contest.all_come_along", { count: contest.rounds.length })}</Hint>}
      <DialogActions>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

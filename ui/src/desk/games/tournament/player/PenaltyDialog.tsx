import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import type { CandidateProps } from "../../poker/context";
import { useTournament } from "../context";

export function PenaltyDialog({ candidate: { person }, onClose }: CandidateProps) {
  const { t } = useLocale();
  const { playAndClose } = useTournament();
  const [rounds, setRounds] = useState<number | null>(1);
  const [chips, setChips] = useState<number | null>(null);
  const penalty = { player: person.id, rounds: rounds ?? 0, chips: chips ?? 0 };
  return (
    <Dialog
      title={person.name}
      subtitle={t("cash.penalty_text")}
      onClose={onClose}
      onSubmit={() => playAndClose({ op: "penalize", ...penalty })}
    >
      <Fields>
        <Field label={t("cash.penalty_rounds")}>
          <NumberInput
            data-autofocus
            value={rounds}
            onChange={setRounds}
            onClear={() => setRounds(null)}
            onFocus={({ target }) => target.select()}
          />
        </Field>
        <Field label={t("desk.forfeit_stack")}>
          <NumberInput holds="amount" value={chips} onChange={setChips} onClear={() => setChips(null)} />
        </Field>
      </Fields>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("cash.give_penalty")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import type { CandidateProps } from "../../poker/context";
import { useTournament } from "../context";

/** A disqualification is a forfeit from which the player cannot come back. */
export function ForfeitDialog({
  candidate: { person },
  disqualifies,
  onClose,
}: CandidateProps & { disqualifies?: boolean }) {
  const { t } = useLocale();
  const { playAndClose } = useTournament();
  const [stack, setStack] = useState<number | null>(null);
  const exit = { player: person.id, stack };
  return (
    <Dialog
      title={person.name}
      subtitle={t(disqualifies ? "cash.disqualify_text" : "desk.forfeit_text")}
      onClose={onClose}
      onSubmit={() => playAndClose(disqualifies ? { op: "disqualify", ...exit } : { op: "forfeit", ...exit })}
    >
      <Field label={t("desk.forfeit_stack")} hint={t("desk.forfeit_stack_hint")}>
        <NumberInput data-autofocus holds="amount" value={stack} onChange={setStack} onClear={() => setStack(null)} />
      </Field>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t(disqualifies ? "cash.disqualify" : "desk.forfeit")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

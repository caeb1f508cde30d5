import { useState } from "react";
import { useLocale } from "../../../kit/locale";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { NumberInput } from "../../widgets/NumberInput";
import { useGame } from "../context";
import type { CandidateProps } from "./PlayerDialog";

export function ForfeitDialog({ candidate: { person }, onClose }: CandidateProps) {
  const { t } = useLocale();
  const { playAndClose } = useGame();
  const [stack, setStack] = useState<number | null>(null);
  return (
    <Dialog
      title={person.name}
      subtitle={t("desk.forfeit_text")}
      onClose={onClose}
      onSubmit={() => playAndClose({ op: "forfeit", player: person.id, stack })}
    >
      <Field label={t("desk.forfeit_stack")} hint={t("desk.forfeit_stack_hint")}>
        <NumberInput data-autofocus holds="amount" value={stack} onChange={setStack} onClear={() => setStack(null)} />
      </Field>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("desk.forfeit")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import { useState } from "react";
import type { Candidate } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { useTournament } from "../context";

/** Without a candidate, everyone who is in gets them. */
export function BonusDialog({ candidate, onClose }: { candidate?: Candidate; onClose: () => void }) {
  const { t } = useLocale();
  const { playAndClose } = useTournament();
  const [chips, setChips] = useState<number | null>(null);
  const given = candidate?.account?.bonus_chips ?? 0;
  const give = (chips: number) =>
    playAndClose({ op: "bonus_chips", players: candidate ? [candidate.person.id] : null, chips });
  return (
    <Dialog
      title={candidate ? t("league.bonus_for", { player: candidate.person.name }) : t("floor.bonus_for_all")}
      subtitle={t("league.bonus_text")}
      onClose={onClose}
      onSubmit={() => give(chips ?? 0)}
    >
      <Field label={t("league.bonus_chips")}>
        <NumberInput data-autofocus holds="amount" value={chips} onChange={setChips} />
      </Field>
      <DialogActions>
        {given > 0 && (
          <Button tone="quiet" onClick={() => give(-given)}>
            {t("league.bonus_take_back", { chips: given })}
          </Button>
        )}
        <Button type="submit" tone="primary">
          {t("league.bonus_give")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

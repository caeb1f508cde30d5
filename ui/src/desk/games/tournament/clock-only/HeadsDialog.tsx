import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { Field, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { useTournament } from "../context";
import { countHeads, headsOf, talliesOf } from "./heads";

/** The director types the true counts, and the core is sent the differences. */
export function HeadsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { room, playAndClose } = useTournament();
  const counted = headsOf(room);
  const [typed, setTyped] = useState(counted);
  const changed = talliesOf(room).filter((tally) => typed[tally] !== counted[tally]);

  function finish() {
    if (changed.length === 0) onClose();
    else playAndClose(countHeads(Object.fromEntries(changed.map((it) => [it, typed[it] - counted[it]]))));
  }

  return (
    <Dialog
      title={t("floor.correct_counts")}
      subtitle={t("desk.count_left", { count: Math.max(0, typed.entries - typed.out) })}
      onClose={onClose}
      onSubmit={finish}
    >
      <Fields>
        {talliesOf(room).map((tally) => (
          <Field key={tally} label={t(`floor.${tally}`)}>
            <NumberInput
              data-autofocus
              value={typed[tally]}
              onChange={(count) => setTyped({ ...typed, [tally]: count })}
              onFocus={(event) => event.target.select()}
            />
          </Field>
        ))}
      </Fields>
      <DialogActions>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

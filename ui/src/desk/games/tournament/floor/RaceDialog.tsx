import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Choice, Field, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { useTournament } from "../context";

const DIRECTIONS = ["more", "fewer"] as const;

/** By how much a chip race changed the chips in play. */
export function RaceDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { room, playAndClose } = useTournament();
  const [direction, setDirection] = useState<(typeof DIRECTIONS)[number]>("more");
  const [chips, setChips] = useState<number | null>(null);
  const by = (chips ?? 0) * (direction === "more" ? 1 : -1);
  return (
    <Dialog
      title={t("floor.chip_race")}
      subtitle={t("floor.race_total", { before: room.chips_in_play, after: room.chips_in_play + by })}
      onClose={onClose}
      onSubmit={() => playAndClose({ op: "race_chips", by_chips: by })}
    >
      <Fields>
        <Field label={t("floor.race_change")}>
          <NumberInput
            data-autofocus
            holds="amount"
            placeholder="0"
            value={chips}
            onChange={setChips}
            onClear={() => setChips(null)}
          />
        </Field>
        <Choice
          label={t("floor.race_direction")}
          value={direction}
          options={DIRECTIONS.map((it) => [it, t(`floor.race_${it}`)])}
          onChange={setDirection}
        />
      </Fields>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("floor.record_race")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

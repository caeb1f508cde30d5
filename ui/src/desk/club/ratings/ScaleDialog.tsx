import { useState } from "react";
import { commands } from "../../../bindings";
import type { RatingScale } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useDesk } from "../../shell/context";
import { useClubQuery } from "../../shell/useClubQuery";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { DoneButton } from "../../widgets/DoneButton";
import { Field, Fields } from "../../widgets/Field";
import { NumberInput } from "../../widgets/NumberInput";

/** The club's starting rating and cap. */
export function ScaleDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const stored = useClubQuery(queries.ratingScale());
  const [edited, edit] = useState<RatingScale | null>(null);
  const scale = edited ?? stored;
  if (!scale) return null;
  const apply = () => void attempt(() => commands.setRatingScale(scale)).then((done) => done && onClose());
  return (
    <Dialog title={t("sng.scale")} subtitle={t("sng.scale_text")} onClose={onClose} onSubmit={apply}>
      <Fields>
        <Field label={t("settings.starting_rating")}>
          <NumberInput data-autofocus value={scale.start} onChange={(start) => edit({ ...scale, start })} />
        </Field>
        <Field label={t("settings.rating_cap")}>
          <NumberInput value={scale.cap} onChange={(cap) => edit({ ...scale, cap })} />
        </Field>
      </Fields>
      <DialogActions>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

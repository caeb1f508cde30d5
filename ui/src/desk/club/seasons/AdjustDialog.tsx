import { useState } from "react";
import { commands } from "../../../bindings";
import type { Person, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { signedPoints } from "../../../kit/season";
import { useDesk } from "../../shell/context";
import { MemberPicker } from "../../shell/MemberPicker";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Choice, Field, Fields } from "../../widgets/Field";
import { NumberInput } from "../../widgets/NumberInput";

const WAYS = ["give", "take"] as const;

/** Without a person, it first asks who. */
export function AdjustDialog({
  season,
  person: given,
  onClose,
}: {
  season: SeasonId;
  person?: Person;
  onClose: () => void;
}) {
  const locale = useLocale();
  const { t } = locale;
  const { attempt, notify } = useDesk();
  const [person, setPerson] = useState(given);
  const [way, setWay] = useState<(typeof WAYS)[number]>("give");
  const [size, setSize] = useState<number | null>(null);
  const [reason, setReason] = useState("");

  async function record({ id, name }: Person) {
    const points = (size ?? 0) * (way === "give" ? 1 : -1);
    await commands.adjustPoints(season, id, points, reason);
    onClose();
    notify({
      tone: "done",
      text: t("league.adjustment_recorded", { player: name, points: signedPoints(points, locale) }),
    });
  }

  if (!person)
    return (
      <Dialog key="who" title={t("league.adjust_title")} onClose={onClose}>
        <MemberPicker onPick={setPerson} />
      </Dialog>
    );
  return (
    <Dialog
      title={t("league.adjust_title")}
      subtitle={person.name}
      onClose={onClose}
      onSubmit={() => void attempt(() => record(person))}
    >
      <Fields>
        <Field label={t("seasons.points")}>
          <NumberInput data-autofocus decimals={2} value={size} onChange={setSize} />
        </Field>
        <Choice
          label={t("league.adjust_way")}
          value={way}
          options={WAYS.map((it) => [it, t(`league.adjust_${it}`)])}
          onChange={setWay}
        />
      </Fields>
      <Field label={t("league.reason")}>
        <input
          required
          placeholder={t("league.reason_example")}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </Field>
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("league.record_adjustment")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

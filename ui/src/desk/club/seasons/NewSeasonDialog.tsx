import { useState } from "react";
import { commands } from "../../../bindings";
import type { GameKinds, Season, SeasonId } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { Button } from "../../widgets/Button";
import { Dialog, DialogActions } from "../../widgets/Dialog";
import { Field } from "../../widgets/Field";
import { Hint } from "../../widgets/Text";
import { IntakeField } from "./IntakeField";

interface Props {
  others: Season[];
  onCreated: (id: SeasonId) => void;
  onClose: () => void;
}

export function NewSeasonDialog({ others, onCreated, onClose }: Props) {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const [name, setName] = useState("");
  const [takes, setTakes] = useState<GameKinds>({ mtt: false, sng: false, quiz: false });
  async function create() {
    onCreated(await commands.createSeason(name, takes));
    onClose();
  }
  return (
    <Dialog
      title={t("seasons.new")}
      subtitle={t("seasons.new_text")}
      onClose={onClose}
      onSubmit={() => void attempt(create)}
    >
      <Field label={t("desk.name")}>
        <input data-autofocus required value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      <IntakeField takes={takes} onChange={setTakes} />
      {others
        .filter(({ settings }) => Object.values(settings.takes).includes(true))
        .map(({ id, settings }) => (
          <Hint key={id}>{t("seasons.still_takes", { name: settings.name })}</Hint>
        ))}
      <DialogActions>
        <Button type="submit" tone="primary">
          {t("seasons.create")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

import { useState } from "react";
import { commands } from "../../../../bindings";
import type { TournamentTemplate } from "../../../../kit/gameTypes";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useDesk } from "../../../shell/context";
import { useClubQuery } from "../../../shell/useClubQuery";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { Field, Fields, Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { Hint } from "../../../widgets/Text";
import { idOf, nameOf, tournamentSummary } from "../../common/new/templates";
import { useNewSettings } from "../../common/new/useNewSettings";
import { PriceFields } from "../../poker/settings/PriceFields";

export function NewClock({ onClose }: { onClose: () => void }) {
  // A bounty needs names.
  const templates = useClubQuery(queries.templates())?.filter(({ settings }) => !settings.bounty);
  return templates?.[0] && <Form templates={templates} first={templates[0]} onClose={onClose} />;
}

function Form({
  templates,
  first,
  onClose,
}: {
  templates: TournamentTemplate[];
  first: TournamentTemplate;
  onClose: () => void;
}) {
  const locale = useLocale();
  const { t } = locale;
  const { attempt } = useDesk();
  const { cards, settings, price, remember } = useNewSettings({ game: "mtt", templates, first, isPassing: true });
  const { chosen } = cards;
  const [players, setPlayers] = useState<number | null>(null);

  async function start() {
    if (players === null) return;
    const name = chosen.kind === "saved" ? chosen.name : t("designer.clock_name");
    await commands.showGame(await commands.startClock(name, settings, players));
    remember();
  }

  return (
    <Dialog
      title={t("settings.clock_only")}
      subtitle={t("designer.clock_text")}
      onClose={onClose}
      onSubmit={() => void attempt(start)}
    >
      <Fields>
        <Field label={t("settings.players")}>
          <NumberInput data-autofocus required value={players} onChange={setPlayers} />
        </Field>
        <Select
          label={t("settings.template")}
          value={idOf(chosen)}
          options={templates.map((template) => [idOf(template), nameOf(template, locale)])}
          onChange={(id) => cards.onChoose(templates.find((template) => idOf(template) === id) ?? first)}
        />
        <PriceFields {...price} blank={false} />
      </Fields>
      <Hint>{tournamentSummary(chosen, locale).replaceAll("\n", " · ")}</Hint>
      <DialogActions>
        <Button type="submit" tone="primary" size="large">
          {t("designer.start_clock")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

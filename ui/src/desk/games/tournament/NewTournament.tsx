import { commands } from "../../../bindings";
import type { TournamentTemplate } from "../../../kit/gameTypes";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { Field } from "../../widgets/Field";
import { NumberInput } from "../../widgets/NumberInput";
import { NewGameForm, NewScreen } from "../common/new/NewGame";
import type { FormProps } from "../common/new/NewGame";
import { tournamentSummary } from "../common/new/templates";
import { useNewSettings } from "../common/new/useNewSettings";
import { useKept } from "../common/new/useKept";
import { PriceFields } from "../poker/settings/PriceFields";
import { Preview } from "./settings/Preview";
import { Sections } from "./settings/Sections";

const USUAL_ENTRIES = 24;

export function NewTournament({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  return (
    <NewScreen title={t("desk.new_tournament")} templatesQuery={queries.templates()} form={Form} onLeave={onLeave} />
  );
}

function Form({ templates, first, onCreated }: FormProps<TournamentTemplate>) {
  const locale = useLocale();
  const { t } = locale;
  const { cards, settings, change, price, remember } = useNewSettings({ game: "mtt", templates, first });
  const [name, setName] = useKept("mtt", "name", "");
  const [entries, setEntries] = useKept("mtt", "entries", USUAL_ENTRIES);
  const preview = useClubQuery(queries.previewSettings(settings, entries));

  async function create() {
    await commands.showGame(await commands.createTournament(name, settings));
    remember();
    onCreated();
  }

  const summary = (template: TournamentTemplate) => tournamentSummary(template, locale);
  return (
    <NewGameForm
      cards={{ ...cards, summary }}
      createLabel={t("desk.create")}
      onCreate={create}
      sections={<Sections players={entries} settings={settings} preview={preview} onChange={change} />}
      templateName={name}
      onKeepTemplate={(name) => commands.saveTemplate(name, settings)}
      preview={
        <Preview settings={settings} preview={preview}>
          <Field label={t("settings.preview_entries")}>
            <NumberInput value={entries} onChange={setEntries} />
          </Field>
        </Preview>
      }
    >
      <Field wide label={t("settings.name")}>
        <input
          autoFocus
          required
          value={name}
          placeholder={t("settings.name_example")}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <PriceFields {...price} hint={t("settings.buy_in_hint")} />
    </NewGameForm>
  );
}

import { useState } from "react";
import { commands } from "../../bindings";
import type { Template } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { PriceFields } from "../settings/PriceFields";
import { Preview, usePreview } from "../settings/Preview";
import { SaveTemplate } from "../settings/SaveTemplate";
import { Sections } from "../settings/Sections";
import layout from "../settings/settings.module.css";
import { useCurrent, useDesk } from "../shell/context";
import { Screen, Sheet } from "../shell/Screen";
import { Button } from "../widgets/Button";
import { Field, Fields } from "../widgets/Field";
import { NumberInput } from "../widgets/NumberInput";
import { Toolbar } from "../widgets/Text";
import { TemplateCards } from "./TemplateCards";
import { useDraft } from "./useDraft";

const USUAL_ENTRIES = 24;

export function NewTournament({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const templates = useCurrent(commands.templates);
  return (
    <Screen title={t("desk.new_tournament")} onLeave={onLeave}>
      <Sheet>{templates?.[0] && <Form templates={templates} first={templates[0]} onCreated={onLeave} />}</Sheet>
    </Screen>
  );
}

function Form({ templates, first, onCreated }: { templates: Template[]; first: Template; onCreated: () => void }) {
  const { t } = useLocale();
  const { attempt, prefer } = useDesk();
  const { chosen, choose, settings, setSettings, price } = useDraft(first);
  const [name, setName] = useState("");
  const [entries, setEntries] = useState(USUAL_ENTRIES);
  const preview = usePreview(settings, entries, entries);

  async function create() {
    await commands.showGame(await commands.createTournament(name, settings));
    prefer({ currency: settings.currency });
    onCreated();
  }

  const summary = ({ settings: { table_size, starting_chips, structure } }: Template) =>
    t("settings.template_summary", { table_size, starting_chips, minutes: structure[0]?.minutes ?? 0 });
  return (
    <div className={layout.withPreview}>
      <div>
        <form
          className={layout.form}
          onSubmit={(event) => {
            event.preventDefault();
            void attempt(create);
          }}
        >
          <TemplateCards
            templates={templates}
            chosen={chosen}
            summary={summary}
            onChoose={choose}
            onDelete={commands.deleteTemplate}
          />
          <Fields>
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
          </Fields>
          <Toolbar>
            <Button type="submit" tone="primary" size="large">
              {t("desk.create")}
            </Button>
          </Toolbar>
          <Sections settings={settings} preview={preview} onChange={setSettings} />
        </form>
        <SaveTemplate
          name={chosen.kind === "saved" ? chosen.name : name}
          onKeep={(name) => commands.saveTemplate(name, settings)}
        />
      </div>
      <Preview settings={settings} preview={preview}>
        <Field label={t("settings.preview_entries")}>
          <NumberInput value={entries} onChange={setEntries} />
        </Field>
      </Preview>
    </div>
  );
}

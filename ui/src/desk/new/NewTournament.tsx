import { Trash2 } from "lucide-react";
import { useState } from "react";
import { commands } from "../../bindings";
import type { Currency, Settings, Template } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { defaultCurrency, inCurrency } from "../settings/currency";
import { PriceFields } from "../settings/PriceFields";
import { Preview, usePreview } from "../settings/Preview";
import { SaveTemplate } from "../settings/SaveTemplate";
import { Sections } from "../settings/Sections";
import layout from "../settings/settings.module.css";
import { useCurrent, useDesk } from "../shell/context";
import { Screen, Sheet } from "../shell/Screen";
import { Button, IconButton } from "../widgets/Button";
import { Field, Fields } from "../widgets/Field";
import { NumberInput } from "../widgets/NumberInput";
import { Toolbar } from "../widgets/Text";
import styles from "./NewTournament.module.css";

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

const idOf = (template: Template) => (template.kind === "saved" ? `saved:${template.name}` : template.template);

function Form({ templates, first, onCreated }: { templates: Template[]; first: Template; onCreated: () => void }) {
  const { t, language } = useLocale();
  const { frame, attempt, prefer } = useDesk();
  const usualCurrency: Currency = frame.preferences.currency ?? defaultCurrency(language);
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState(idOf(first));
  const [settings, setSettings] = useState(() => inCurrency(first.settings, usualCurrency));
  // A buy-in is asked for, so that nobody runs a freeroll by accident.
  const [priced, setPriced] = useState(false);
  const [entries, setEntries] = useState(USUAL_ENTRIES);
  const preview = usePreview(settings, entries, entries);

  function choose(template: Template) {
    const { buy_in, currency } = settings;
    setChosen(idOf(template));
    setSettings(template.kind === "saved" ? template.settings : { ...template.settings, buy_in, currency });
    if (template.kind === "saved") setPriced(true);
  }

  async function create() {
    await commands.showGame(await commands.createTournament(name, settings));
    prefer({ currency: settings.currency });
    onCreated();
  }

  const price = (priced: Settings, typed: boolean) => {
    setSettings(priced);
    if (typed) setPriced(true);
  };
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
          <div role="group" aria-label={t("settings.template")} className={styles.templates}>
            {templates.map((template) => (
              <TemplateCard
                key={idOf(template)}
                template={template}
                chosen={idOf(template) === chosen}
                onChoose={choose}
              />
            ))}
          </div>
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
            <PriceFields settings={settings} blank={!priced} onChange={price} />
          </Fields>
          <Toolbar>
            <Button type="submit" tone="primary" size="large">
              {t("desk.create")}
            </Button>
          </Toolbar>
          <Sections settings={settings} preview={preview} onChange={setSettings} />
        </form>
        <SaveTemplate settings={settings} name={chosen.startsWith("saved:") ? chosen.slice("saved:".length) : name} />
      </div>
      <Preview settings={settings} preview={preview}>
        <Field label={t("settings.preview_entries")}>
          <NumberInput value={entries} onChange={setEntries} />
        </Field>
      </Preview>
    </div>
  );
}

function TemplateCard({
  template,
  chosen,
  onChoose,
}: {
  template: Template;
  chosen: boolean;
  onChoose: (template: Template) => void;
}) {
  const { t } = useLocale();
  const { ask, attempt } = useDesk();
  const { table_size, starting_chips, structure } = template.settings;

  async function remove(name: string) {
    const answers = [{ label: t("desk.delete"), value: true, primary: true }];
    const question = {
      title: t("settings.delete_template", { name }),
      text: t("settings.delete_template_text"),
      answers,
    };
    if (await ask(question)) await attempt(() => commands.deleteTemplate(name));
  }

  return (
    <div className={styles.template}>
      <button type="button" aria-pressed={chosen} onClick={() => onChoose(template)}>
        <strong>{template.kind === "saved" ? template.name : t(`settings.template_${template.template}`)}</strong>
        {t("settings.template_summary", { table_size, starting_chips, minutes: structure[0]?.minutes ?? 0 })}
      </button>
      {template.kind === "saved" && (
        <IconButton
          size="small"
          icon={Trash2}
          label={t("settings.delete_template", { name: template.name })}
          onClick={() => void remove(template.name)}
        />
      )}
    </div>
  );
}

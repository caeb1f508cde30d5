import { useState } from "react";
import { commands } from "../../bindings";
import type { GameId, SitAndGoTemplate } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { PriceFields } from "../settings/PriceFields";
import { SaveTemplate } from "../settings/SaveTemplate";
import layout from "../settings/settings.module.css";
import { OddsPreview, useOdds } from "../settings/sng/OddsPreview";
import { multiplierRange, SngSections } from "../settings/sng/SngSections";
import { useCurrent, useDesk } from "../shell/context";
import { Screen, Sheet } from "../shell/Screen";
import { Button } from "../widgets/Button";
import { Field, Fields } from "../widgets/Field";
import { Toolbar } from "../widgets/Text";
import { HostField } from "./HostField";
import type { Host } from "./HostField";
import { TemplateCards } from "./TemplateCards";
import { useDraft } from "./useDraft";

export function NewSitAndGo({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  const templates = useCurrent(commands.sitAndGoTemplates);
  return (
    <Screen title={t("desk.new_sit_and_go")} onLeave={onLeave}>
      <Sheet>{templates?.[0] && <Form templates={templates} first={templates[0]} onCreated={onLeave} />}</Sheet>
    </Screen>
  );
}

interface FormProps {
  templates: SitAndGoTemplate[];
  first: SitAndGoTemplate;
  onCreated: () => void;
}

function Form({ templates, first, onCreated }: FormProps) {
  const locale = useLocale();
  const { t } = locale;
  const { frame, attempt, prefer } = useDesk();
  const { chosen, choose, settings, setSettings, price } = useDraft(first);
  const [name, setName] = useState(
    t("settings.sng_name", {
      number: frame.live_games.filter((game) => game.listing?.kind === "poker" && game.listing.sit_and_go).length + 1,
    }),
  );
  const [host, setHost] = useState<Host>({ name: "", id: null });
  const preview = useOdds(settings);

  function join(game: GameId) {
    if (host.id !== null) return commands.play(game, { op: "register", players: [host.id] }, false);
    return host.name.trim() ? commands.registerList(game, host.name, false) : null;
  }

  async function create() {
    const game = await commands.createSitAndGo(name, settings);
    await commands.showGame(game);
    prefer({ currency: settings.currency });
    onCreated();
    await join(game);
  }

  const summary = ({ settings }: SitAndGoTemplate) =>
    t("settings.sng_template_summary", {
      ...multiplierRange(settings, locale),
      minutes: settings.structure[0]?.minutes ?? 0,
    });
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
            onDelete={commands.deleteSitAndGoTemplate}
          />
          <Fields>
            <HostField host={host} onChange={setHost} />
            <PriceFields
              {...price}
              hint={t("settings.min_buy_in_hint", { amount: locale.money(settings.min_buy_in, settings.currency) })}
            />
            <Field label={t("settings.name")}>
              <input required value={name} onChange={(event) => setName(event.target.value)} />
            </Field>
          </Fields>
          <Toolbar>
            <Button type="submit" tone="primary" size="large">
              {t("desk.open_lobby")}
            </Button>
          </Toolbar>
          <SngSections settings={settings} preview={preview} onChange={setSettings} />
        </form>
        <SaveTemplate
          name={chosen.kind === "saved" ? chosen.name : ""}
          onKeep={(name) => commands.saveSitAndGoTemplate(name, settings)}
        />
      </div>
      <OddsPreview settings={settings} preview={preview} />
    </div>
  );
}

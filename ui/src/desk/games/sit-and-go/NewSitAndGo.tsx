import { commands } from "../../../bindings";
import type { GameId } from "../../../bindings";
import type { SitAndGoTemplate } from "../../../kit/gameTypes";
import { useLocale } from "../../../kit/locale";
import { queries } from "../../../kit/queries";
import { useClubQuery } from "../../shell/useClubQuery";
import { Field } from "../../widgets/Field";
import { NewGameForm, NewScreen } from "../common/new/NewGame";
import type { FormProps } from "../common/new/NewGame";
import { useNewSettings } from "../common/new/useNewSettings";
import { useKept } from "../common/new/useKept";
import { PriceFields } from "../poker/settings/PriceFields";
import { HostField } from "./HostField";
import type { Host } from "./HostField";
import { RatedChoice } from "./RatedChoice";
import { OddsPreview, useOdds } from "./settings/OddsPreview";
import { multiplierRange, SngSections } from "./settings/SngSections";

export function NewSitAndGo({ onLeave }: { onLeave: () => void }) {
  const { t } = useLocale();
  return (
    <NewScreen
      title={t("desk.new_sit_and_go")}
      templatesQuery={queries.sitAndGoTemplates()}
      form={Form}
      onLeave={onLeave}
    />
  );
}

function Form({ templates, first, onCreated }: FormProps<SitAndGoTemplate>) {
  const locale = useLocale();
  const { t } = locale;
  const { cards, settings, change, price, remember } = useNewSettings({ game: "sng", templates, first });
  const offeredName = useClubQuery(queries.unusedName(t("settings.sng_name", { number: 1 })));
  const [typedName, setName] = useKept<string | null>("sng", "name", null);
  const name = typedName ?? offeredName ?? "";
  const [host, setHost] = useKept<Host>("sng", "host", { name: "", id: null });
  const preview = useOdds(settings);

  function join(game: GameId) {
    if (host.id !== null) return commands.play(game, { op: "register", player: host.id }, false, null, null);
    return host.name.trim() ? commands.registerList(game, host.name, false) : null;
  }

  async function create() {
    const game = await commands.createSitAndGo(name, settings);
    await commands.showGame(game);
    remember();
    onCreated();
    await join(game);
  }

  const summary = ({ settings }: SitAndGoTemplate) =>
    t("settings.sng_template_summary", {
      ...multiplierRange(settings, locale),
      minutes: settings.structure[0]?.minutes ?? 0,
    });
  return (
    <NewGameForm
      cards={{ ...cards, summary }}
      createLabel={t("desk.open_lobby")}
      onCreate={create}
      sections={<SngSections settings={settings} preview={preview} onChange={change} />}
      templateName=""
      onKeepTemplate={(name) => commands.saveSitAndGoTemplate(name, settings)}
      preview={<OddsPreview settings={settings} preview={preview} />}
    >
      <HostField host={host} onChange={setHost} />
      <PriceFields
        {...price}
        hint={t("settings.min_buy_in_hint", { amount: locale.money(settings.min_buy_in, settings.currency) })}
      />
      <Field label={t("settings.name")}>
        <input required value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      <RatedChoice
        rated={settings.rated ?? preview?.is_rated ?? false}
        onChange={(rated) => change({ ...settings, rated })}
      />
    </NewGameForm>
  );
}

import { commands } from "../../../../bindings";
import type { SngSettings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { useLiveEdit } from "../../../shell/editing/useLiveEdit";
import { useClubQuery } from "../../../shell/useClubQuery";
import { useConfirm } from "../../../shell/useConfirm";
import { usePoker } from "../../poker/context";
import { LiveForm } from "../../poker/settings/LiveForm";
import { PriceFields } from "../../poker/settings/PriceFields";
import { OddsPreview, useOdds } from "./OddsPreview";
import { SngSections } from "./SngSections";

export function SngSettingsTab() {
  const { game } = usePoker();
  const stored = useClubQuery(queries.sitAndGoSettings(game.id));
  return stored && <Editor stored={stored} />;
}

function Editor({ stored }: { stored: SngSettings }) {
  const { t } = useLocale();
  const { game, room, started, money, play } = usePoker();
  const confirm = useConfirm();

  /** A Sit & Go keeps no debts, so a new buy-in is booked only once the director says that it has been paid. */
  async function send(settings: SngSettings) {
    if (room.people > 0 && settings.buy_in !== stored.buy_in && settings.currency === stored.currency) {
      const prices = { old: money(stored.buy_in), new: money(settings.buy_in) };
      if (!(await confirm(t("sng.settle_question"), t("sng.settle_text", prices), t("sng.settle_answer", prices))))
        return false;
    }
    return play({ op: "change_settings", settings });
  }

  const { settings, change, form } = useLiveEdit(stored, {
    redo: game.redo,
    send,
    check: commands.previewSitAndGo,
  });
  const preview = useOdds(settings);
  return (
    <LiveForm
      form={form}
      price={<PriceFields settings={settings} onChange={change} />}
      sections={
        <SngSections
          settings={settings}
          preview={preview}
          playing={started ? room.clock.period : undefined}
          onChange={change}
        />
      }
      preview={<OddsPreview settings={settings} preview={preview} />}
      onKeepTemplate={(name) => commands.saveSitAndGoTemplate(name, settings)}
    />
  );
}

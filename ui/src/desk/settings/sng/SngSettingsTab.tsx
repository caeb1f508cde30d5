import { useCallback } from "react";
import { commands } from "../../../bindings";
import type { SngSettings } from "../../../bindings";
import { useGame } from "../../live/context";
import { useCurrent } from "../../shell/context";
import { LiveForm } from "../LiveForm";
import { PriceFields } from "../PriceFields";
import { useLiveEdit } from "../useLiveEdit";
import { OddsPreview, useOdds } from "./OddsPreview";
import { SngSections } from "./SngSections";

export function SngSettingsTab() {
  const { game } = useGame();
  const stored = useCurrent(useCallback(() => commands.sitAndGoSettings(game.id), [game.id]));
  return stored && <Editor stored={stored} />;
}

function Editor({ stored }: { stored: SngSettings }) {
  const { game, room, started, play } = useGame();
  const { settings, change, form } = useLiveEdit(stored, {
    redo: game.redo,
    send: (settings) => play({ op: "change_sng_settings", settings }),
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

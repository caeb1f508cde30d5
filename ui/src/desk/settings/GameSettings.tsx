import { useCallback, useState } from "react";
import { commands } from "../../bindings";
import type { Settings } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useGame } from "../live/context";
import { useCurrent, useDesk } from "../shell/context";
import { Field, Fields } from "../widgets/Field";
import { Hint } from "../widgets/Text";
import { EndGame } from "./EndGame";
import { PriceFields } from "./PriceFields";
import { Preview, usePreview } from "./Preview";
import { SaveTemplate } from "./SaveTemplate";
import { Sections } from "./Sections";
import styles from "./settings.module.css";
import { useLiveEdit } from "./useLiveEdit";

export function GameSettings() {
  const { game } = useGame();
  const stored = useCurrent(useCallback(() => commands.settings(game.id), [game.id]));
  return stored && <Editor stored={stored} />;
}

function Editor({ stored }: { stored: Settings }) {
  const { t } = useLocale();
  const { game, room, started, isOver } = useGame();
  const { settings, isHeldBack, change, form } = useLiveEdit(stored, {
    commandFor: (settings) => ({ op: "change_settings", settings, earlier_payments: null }),
    check: (settings) => commands.previewSettings(settings, 0, 0),
  });
  const preview = usePreview(settings, room.entries, room.people);
  return (
    <div className={styles.withPreview}>
      <div>
        <div className={styles.form} {...form}>
          <Fields>
            <NameField />
            {!isOver && <PriceFields settings={settings} onChange={change} />}
          </Fields>
          <Hint>{t(isOver ? "settings.over_hint" : "settings.live_hint")}</Hint>
          {!isOver && (
            <Sections
              settings={settings}
              preview={preview}
              playing={started ? room.clock.period : undefined}
              onChange={change}
            />
          )}
        </div>
        <div className={styles.buttons}>
          <SaveTemplate settings={settings} name={game.name} />
          <EndGame />
        </div>
      </div>
      {!isOver && (
        <Preview settings={settings} preview={preview}>
          {isHeldBack && <strong>{t("settings.held_back")}</strong>}
        </Preview>
      )}
    </div>
  );
}

function NameField() {
  const { t } = useLocale();
  const { attempt } = useDesk();
  const { game } = useGame();
  const [typed, setTyped] = useState<string | null>(null);

  async function rename() {
    if (typed !== null) await attempt(() => commands.renameGame(game.id, typed));
    setTyped(null);
  }

  return (
    <Field label={t("settings.name")}>
      <input
        value={typed ?? game.name}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => void rename()}
        onKeyDown={({ key, nativeEvent }) => key === "Enter" && !nativeEvent.isComposing && void rename()}
      />
    </Field>
  );
}

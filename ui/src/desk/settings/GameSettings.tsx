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

export function GameSettings() {
  const { game } = useGame();
  const stored = useCurrent(useCallback(() => commands.settings(game.id), [game.id]));
  return stored && <Editor stored={stored} />;
}

/** What the form shows instead of the stored settings: until it is applied, and then until they are fetched again. */
interface Edit {
  settings: Settings;
  appliedOver?: Settings;
}

/** There is no Save button. A change applies as its field is left, once the settings as a whole are valid. */
function Editor({ stored }: { stored: Settings }) {
  const { t } = useLocale();
  const { game, room, started, isOver, play } = useGame();
  const [edit, setEdit] = useState<Edit | null>(null);
  const settings = edit && (edit.appliedOver ?? stored) === stored ? edit.settings : stored;
  const preview = usePreview(settings, room.entries, room.people);

  async function apply(edit: Edit) {
    if ((await commands.previewSettings(edit.settings, 0, 0)).refusal) return;
    const changes = JSON.stringify(edit.settings) !== JSON.stringify(await commands.settings(game.id));
    const applied = changes && (await play({ op: "change_settings", settings: edit.settings, earlier_payments: null }));
    setEdit((latest) => (latest !== edit ? latest : applied ? { ...edit, appliedOver: stored } : null));
  }

  function change(settings: Settings) {
    const edit = { settings };
    setEdit(edit);
    // Half of a number that is being typed must not reach the clock.
    if (!(document.activeElement instanceof HTMLInputElement)) void apply(edit);
  }

  function leave(field: EventTarget) {
    if (field instanceof HTMLInputElement && field.checkValidity() && edit && !edit.appliedOver) void apply(edit);
  }

  return (
    <div className={styles.withPreview}>
      <div>
        <div
          className={styles.form}
          onBlur={(event) => leave(event.target)}
          onKeyDown={({ key, target, nativeEvent }) => {
            if (key === "Enter" && !nativeEvent.isComposing && target instanceof HTMLInputElement) target.blur();
          }}
        >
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
      <Preview settings={settings} preview={preview} />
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
      />
    </Field>
  );
}

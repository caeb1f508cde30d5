import { Volume2 } from "lucide-react";
import { useState } from "react";
import { useLocale } from "../../kit/locale";
import { playCue } from "../../kit/sounds/playCue";
import { CUES } from "../../kit/sounds/tunes";
import { LANGUAGES } from "../../kit/words/catalogues";
import { traitsOf } from "../../kit/words/languages";
import { Button } from "../widgets/Button";
import { Dialog } from "../widgets/Dialog";
import { Choice, Field } from "../widgets/Field";
import { ButtonGroup } from "../widgets/Switch";
import { Hint } from "../widgets/Text";
import { useDesk } from "./context";
import { ShowLog } from "./ShowLog";

export function PreferencesDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { frame, prefer } = useDesk();
  const { language, theme } = frame.preferences;
  // Held here as well, so that the slider follows the finger without waiting for the core.
  const [volume, setVolume] = useState(frame.preferences.volume);
  return (
    <Dialog title={t("desk.preferences")} onClose={onClose}>
      <Choice
        label={t("desk.language")}
        value={language ?? "system"}
        options={[["system", t("desk.language_system")], ...LANGUAGES.map((it) => [it, traitsOf(it).name] as const)]}
        onChange={(chosen) => prefer({ language: chosen === "system" ? null : chosen })}
      />
      <Choice
        label={t("desk.theme")}
        value={theme}
        options={(["dark", "light"] as const).map((it) => [it, t(`desk.theme_${it}`)])}
        onChange={(theme) => prefer({ theme })}
      />
      <Field label={t("desk.volume", { volume })}>
        <input
          type="range"
          max={100}
          step={10}
          value={volume}
          onChange={({ target }) => {
            setVolume(target.valueAsNumber);
            prefer({ volume: target.valueAsNumber });
          }}
        />
      </Field>
      <ButtonGroup label={t("desk.sound_test")}>
        {CUES.map((cue) => (
          <Button key={cue} size="small" icon={Volume2} onClick={() => void playCue(cue, volume)}>
            {t(`desk.cue_${cue}`)}
          </Button>
        ))}
      </ButtonGroup>
      {frame.screen_may_sleep && <Hint>{t("desk.screen_may_sleep")}</Hint>}
      <ShowLog />
    </Dialog>
  );
}

import { Check } from "lucide-react";
import { commands } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import { RenameField } from "../../shell/editing/RenameField";
import { Hint } from "../../widgets/Text";
import styles from "./branding.module.css";

const VERMILION = "#d03a1a";
const SWATCHES = [
  ["vermilion", null],
  ["rose", "#c2255c"],
  ["violet", "#7048c8"],
  ["indigo", "#2458c5"],
  ["teal", "#0b8089"],
  ["green", "#238442"],
] as const;

export function AccentField() {
  const { t } = useLocale();
  const { frame, attempt } = useDesk();
  const { accent } = frame.brand;
  const choose = (colour: string | null) => void attempt(() => commands.setAccent(colour));
  // React's onChange would store every colour that the pointer passes over.
  const onPicked = (input: HTMLInputElement | null) => {
    if (input) input.onchange = () => choose(input.value);
  };
  return (
    <div className={styles.part}>
      <RenameField
        label={t("branding.accent")}
        name={accent ?? VERMILION}
        onRename={(typed) => commands.setAccent(typed.trim() || null)}
      />
      <div className={styles.swatches}>
        {SWATCHES.map(([name, colour]) => (
          <button
            key={name}
            type="button"
            title={t(`branding.colour_${name}`)}
            aria-label={t(`branding.colour_${name}`)}
            aria-pressed={colour === accent}
            style={{ background: colour ?? VERMILION }}
            onClick={() => choose(colour)}
          >
            {colour === accent && <Check />}
          </button>
        ))}
        <input
          key={accent}
          ref={onPicked}
          type="color"
          title={t("branding.colour_other")}
          aria-label={t("branding.colour_other")}
          defaultValue={accent ?? VERMILION}
        />
      </div>
      <Hint>{t("branding.accent_hint")}</Hint>
    </div>
  );
}

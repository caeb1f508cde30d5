import { useLocale } from "../../../../kit/locale";
import { Choice } from "../../../widgets/Field";
import { NumberField } from "../../../widgets/settingFields";
import type { EditorProps } from "./editor";
import { useSuggestion } from "./useSuggestion";

/** When knockouts begin to earn envelopes. */
export function MysteryFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, onChange } = editor;
  const suggest = useSuggestion(editor);
  const from = settings.mystery_bounty;
  if (!from) return null;
  return (
    <>
      <Choice
        label={t("festival.mystery_from")}
        value={from.kind}
        options={(["players_left", "day"] as const).map((kind) => [kind, t(`festival.from_${kind}`)])}
        onChange={(kind) =>
          kind !== from.kind && suggest({ kind: kind === "day" ? "mystery_from_day" : "mystery_from_players" })
        }
      />
      {from.kind === "day" ? (
        <NumberField
          label={t("festival.day_number")}
          value={from.day}
          onChange={(day) => onChange({ ...settings, mystery_bounty: { ...from, day } })}
        />
      ) : (
        <NumberField
          label={t("festival.players_left")}
          value={from.players}
          onChange={(players) => onChange({ ...settings, mystery_bounty: { ...from, players } })}
        />
      )}
    </>
  );
}

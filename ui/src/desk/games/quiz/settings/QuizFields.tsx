// A round's settings, each shown only in the formats that it applies to.

import type { PaperTieBreak, QuizPreview, QuizSettings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Choice, Field } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { TieBreakFields } from "../paper/TieBreakFields";

export interface QuizFieldsProps {
  settings: QuizSettings;
  onChange: (settings: QuizSettings) => void;
}

export function PointFields({ settings, preview, onChange }: QuizFieldsProps & { preview: QuizPreview | null }) {
  const { t } = useLocale();
  if (!settings.format) {
    const change = (paper_tie_break: PaperTieBreak) => onChange({ ...settings, paper_tie_break });
    return <TieBreakFields value={settings.paper_tie_break} onChange={change} />;
  }
  const numbers = [
    ["win_point", preview?.win_means],
    ["lose_point", preview?.lose_means],
  ] as const;
  return numbers.map(
    ([setting, means]) =>
      means && (
        <Field key={setting} label={t(`settings.means_${means}`)}>
          <NumberInput value={settings[setting]} onChange={(value) => onChange({ ...settings, [setting]: value })} />
        </Field>
      ),
  );
}

export function LimitFields({ qualifiersHint, ...props }: QuizFieldsProps & { qualifiersHint?: string }) {
  return (
    <>
      <OptionalNumber {...props} setting="qualifiers" hint={qualifiersHint} />
      {props.settings.format && <OptionalNumber {...props} setting="question_limit" />}
      {props.settings.format && <OptionalNumber {...props} setting="time_limit_minutes" />}
    </>
  );
}

interface OptionalProps extends QuizFieldsProps {
  setting: "qualifiers" | "question_limit" | "time_limit_minutes" | "advice_accuracy" | "team_size";
  placeholder?: string;
  hint?: string;
}

export function OptionalNumber({ setting, hint, placeholder, settings, onChange }: OptionalProps) {
  const { t } = useLocale();
  const change = (value: number | null) => onChange({ ...settings, [setting]: value });
  return (
    <Field label={t(`settings.${setting}`)} hint={hint}>
      <NumberInput
        value={settings[setting]}
        placeholder={placeholder ?? t("settings.none")}
        onChange={change}
        onClear={() => change(null)}
      />
    </Field>
  );
}

export type YesNoSetting =
  "double_ends_streak" | "miss_leaves_open" | "out_ranks_last" | "show_questions" | "share_questions" | "pause_on_win";

export function YesNoField({ setting, settings, onChange }: QuizFieldsProps & { setting: YesNoSetting }) {
  const { t } = useLocale();
  return (
    <YesNo
      label={t(`settings.${setting}`)}
      value={settings[setting] ?? false}
      onChange={(value) => onChange({ ...settings, [setting]: value })}
    />
  );
}

export function YesNo({
  label,
  value,
  onChange,
}: {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}) {
  const { t } = useLocale();
  return (
    <Choice
      label={label}
      value={value ? "yes" : "no"}
      options={[
        ["yes", t("settings.yes")],
        ["no", t("settings.no")],
      ]}
      onChange={(value) => onChange(value === "yes")}
    />
  );
}

// A round's settings, each shown only in the formats that it applies to.

import type { Format, PaperTieBreak, QuizPreview, QuizSettings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Choice, Field } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { TieBreakFields } from "../paper/TieBreakFields";

export interface QuizFieldsProps {
  settings: QuizSettings;
  onChange: (settings: QuizSettings) => void;
}

const WINS_BY = {
  swedish10: "correct",
  right_wrong: "correct",
  streak: "points",
  up_down: "points",
  n_by_n: "n",
  freeze: "correct",
  divide: "points",
} as const satisfies Record<Exclude<Format, "paper">, string>;

export function PointFields({ settings, preview, onChange }: QuizFieldsProps & { preview: QuizPreview | null }) {
  const { t } = useLocale();
  const { format } = settings;
  if (format === "paper") {
    const change = (paper_tie_break: PaperTieBreak) => onChange({ ...settings, paper_tie_break });
    return <TieBreakFields value={settings.paper_tie_break} onChange={change} />;
  }
  return (
    <>
      <Field label={t(`settings.win_by_${WINS_BY[format]}`)}>
        <NumberInput value={settings.win_point} onChange={(win_point) => onChange({ ...settings, win_point })} />
      </Field>
      {preview?.has_limit && (
        <Field label={t(format === "swedish10" ? "settings.lose_by_penalty" : "settings.lose_by_misses")}>
          <NumberInput value={settings.lose_point} onChange={(lose_point) => onChange({ ...settings, lose_point })} />
        </Field>
      )}
    </>
  );
}

export function LimitFields({ qualifiersHint, ...props }: QuizFieldsProps & { qualifiersHint?: string }) {
  return (
    <>
      <OptionalNumber {...props} setting="qualifiers" hint={qualifiersHint} />
      {props.settings.format !== "paper" && <OptionalNumber {...props} setting="question_limit" />}
      {props.settings.format !== "paper" && <OptionalNumber {...props} setting="time_limit_minutes" />}
    </>
  );
}

interface OptionalProps extends QuizFieldsProps {
  setting: "qualifiers" | "question_limit" | "time_limit_minutes" | "advice_accuracy";
  hint?: string;
}

export function OptionalNumber({ setting, hint, settings, onChange }: OptionalProps) {
  const { t } = useLocale();
  const change = (value: number | null) => onChange({ ...settings, [setting]: value });
  return (
    <Field label={t(`settings.${setting}`)} hint={hint}>
      <NumberInput
        value={settings[setting]}
        placeholder={t("settings.none")}
        onChange={change}
        onClear={() => change(null)}
      />
    </Field>
  );
}

export type YesNoSetting =
  "double_ends_streak" | "miss_leaves_open" | "out_ranks_last" | "show_questions" | "share_questions";

export function YesNoField({ setting, settings, onChange }: QuizFieldsProps & { setting: YesNoSetting }) {
  const { t } = useLocale();
  return (
    <Choice
      label={t(`settings.${setting}`)}
      value={settings[setting] ? "yes" : "no"}
      options={[
        ["yes", t("settings.yes")],
        ["no", t("settings.no")],
      ]}
      onChange={(value) => onChange({ ...settings, [setting]: value === "yes" })}
    />
  );
}

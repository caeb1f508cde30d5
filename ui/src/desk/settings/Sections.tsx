import type { Settings, SettingsPreview } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Field, Fields } from "../widgets/Field";
import { NumberInput } from "../widgets/NumberInput";
import { PayoutEditor } from "./PayoutEditor";
import { Section } from "./Section";
import { StartFields } from "./StartFields";
import { StructureEditor } from "./StructureEditor";

export interface EditorProps {
  settings: Settings;
  preview: SettingsPreview | null;
  onChange: (settings: Settings) => void;
}

type Count =
  | "min_players"
  | "max_players"
  | "table_size"
  | "first_table"
  | "late_registration_level"
  | "max_reentries"
  | "reentry_level";

/** Every setting beyond the name and the price, folded away. `playing` is the structure's row that is on the clock. */
export function Sections({ playing, ...editor }: EditorProps & { playing?: number }) {
  const { t, duration, number } = useLocale();
  const { settings, preview, onChange } = editor;
  const count = (name: Count, hint?: string) => (
    <Field label={t(`settings.${name}`)} hint={hint}>
      <NumberInput value={settings[name]} onChange={(value) => onChange({ ...settings, [name]: value })} />
    </Field>
  );
  const { min_players, max_players, table_size, late_registration_level: level, max_reentries } = settings;
  const levels = settings.structure.filter((period) => period.kind === "level").length;
  const entry = [
    level > 0 ? t("settings.late_summary", { level }) : t("settings.no_late_summary"),
    max_reentries > 0 ? t("settings.reentry_summary", { count: max_reentries }) : t("settings.no_reentry_summary"),
  ];

  return (
    <div>
      <Section
        title={t("settings.section_field")}
        summary={t("settings.field_summary", { min_players, max_players, table_size })}
      >
        <Fields>
          {count("min_players")}
          {count("max_players")}
          {count("table_size")}
          <Field label={t("settings.final_table_size")}>
            <NumberInput
              value={settings.final_table_size}
              placeholder={number(table_size)}
              onChange={(final_table_size) => onChange({ ...settings, final_table_size })}
              onClear={() => onChange({ ...settings, final_table_size: null })}
            />
          </Field>
          {count("first_table")}
        </Fields>
      </Section>
      <Section title={t("settings.section_entry")} summary={entry.join(" · ")}>
        <Fields>
          {count("late_registration_level", t("settings.late_registration_hint"))}
          {count("max_reentries", t("settings.max_reentries_hint"))}
          {max_reentries > 0 && count("reentry_level")}
        </Fields>
      </Section>
      {playing === undefined && (
        <Section title={t("settings.start")} summary={t(`settings.start_${settings.start.kind}`)}>
          <StartFields {...editor} />
        </Section>
      )}
      <Section
        title={t("settings.structure")}
        summary={t("settings.structure_summary", { count: levels, length: duration(preview?.length ?? 0) })}
      >
        <StructureEditor {...editor} playing={playing}>
          <Field label={t("settings.starting_chips")}>
            <NumberInput
              holds="amount"
              value={settings.starting_chips}
              onChange={(starting_chips) => onChange({ ...settings, starting_chips })}
            />
          </Field>
        </StructureEditor>
      </Section>
      <Section title={t("settings.payouts")} summary={t(`settings.payouts_${settings.payouts.kind}`)}>
        <PayoutEditor {...editor} />
      </Section>
    </div>
  );
}

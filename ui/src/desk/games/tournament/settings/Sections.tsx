import { useLocale } from "../../../../kit/locale";
import { describeFailure } from "../../../../kit/wording";
import { Field, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { NumberField } from "../../../widgets/settingFields";
import { Section } from "../../common/settings/Section";
import { DayFields } from "./DayFields";
import type { EditorProps } from "./editor";
import { FeeFields, feeSummary } from "./FeeFields";
import { AddOnKindFields, EntryKindFields } from "./KindFields";
import { OfferFields, OFFERS, offerSummary } from "./OfferFields";
import { PrizeFields, prizeSummary } from "./PrizeFields";
import { ReentryFields } from "./ReentryFields";
import { belongsIn } from "./sectionOf";
import type { SectionName } from "./sectionOf";
import { StartFields } from "./StartFields";
import { StructureFields } from "./StructureFields";
import { TableFields, tablesOf } from "./TableFields";

type Count =
  | "min_players"
  | "max_players"
  | "table_size"
  | "first_table"
  | "late_registration_level"
  | "max_reentries"
  | "reentry_level";

/** Every setting beyond the name and the price, folded away. `players` is where the designer starts from. */
export function Sections({ players, ...editor }: EditorProps & { players: number }) {
  const locale = useLocale();
  const { t, duration, number } = locale;
  const { settings, preview, playing, isFlight, onChange } = editor;
  const refusal = preview?.refusal;
  const refusedIn = (section: SectionName) =>
    refusal && belongsIn(section, refusal)
      ? describeFailure({ failure: refusal, player_name: null }, locale, settings.currency)
      : undefined;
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
    ...(settings.entry_kinds ?? []).map(({ name }) => name),
    ...(settings.day_ends ? [`${t("settings.day_ends")}: ${t(`festival.ends_${settings.day_ends.kind}`)}`] : []),
  ];

  return (
    <div>
      {!settings.clock_only && (
        <Section
          title={t("settings.section_field")}
          refusal={refusedIn("field")}
          summary={[
            t("settings.field_summary", { min_players, max_players, table_size }),
            tablesOf(settings) !== "balanced" && t(`festival.tables_${tablesOf(settings)}`),
          ]
            .filter(Boolean)
            .join(" · ")}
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
            <NumberField
              label={t("settings.max_tables")}
              hint={t("settings.max_tables_hint")}
              value={settings.max_tables}
              onChange={(max_tables) => onChange({ ...settings, max_tables })}
              onClear={() => onChange({ ...settings, max_tables: null })}
            />
          </Fields>
          <TableFields {...editor} />
        </Section>
      )}
      <Section refusal={refusedIn("entry")} title={t("settings.section_entry")} summary={entry.join(" · ")}>
        <Fields>
          {count("late_registration_level", t("settings.late_registration_hint"))}
          {count("max_reentries", t("settings.max_reentries_hint"))}
          {max_reentries > 0 && count("reentry_level")}
          {max_reentries > 0 && !isFlight && <ReentryFields {...editor} />}
        </Fields>
        {!settings.clock_only && !isFlight && <EntryKindFields {...editor} />}
        {!settings.clock_only && !settings.shootout && <DayFields {...editor} />}
      </Section>
      {!isFlight && (
        <>
          <Section
            title={t("settings.section_fees")}
            summary={feeSummary(settings, locale)}
            refusal={refusedIn("fees")}
          >
            <FeeFields {...editor} />
          </Section>
          <Section
            title={t("settings.section_offers")}
            summary={offerSummary(settings, locale)}
            refusal={refusedIn("offers")}
          >
            {OFFERS.map((item) => (
              <OfferFields key={item} item={item} {...editor} />
            ))}
            {!settings.clock_only && <AddOnKindFields {...editor} />}
          </Section>
        </>
      )}
      {playing === undefined && (
        <Section
          refusal={refusedIn("start")}
          title={t("settings.start")}
          summary={t(`settings.start_${settings.start.kind}`)}
        >
          <StartFields {...editor} />
        </Section>
      )}
      <Section
        title={t("settings.structure")}
        refusal={refusedIn("structure")}
        summary={t("settings.structure_summary", { count: levels, length: duration(preview?.length ?? 0) })}
      >
        <StructureFields {...editor} players={players} />
      </Section>
      {!isFlight && (
        <Section title={t("settings.payouts")} summary={prizeSummary(settings, locale)} refusal={refusedIn("prizes")}>
          <PrizeFields {...editor} />
        </Section>
      )}
    </div>
  );
}

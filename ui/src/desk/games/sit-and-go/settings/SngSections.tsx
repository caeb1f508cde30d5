import type { RatingRules, SngSettings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import { Choice, Field, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { Section } from "../../common/settings/Section";
import { StructureEditor } from "../../poker/settings/StructureEditor";
import type { SngEditorProps } from "./editor";
import { MultiplierEditor } from "./MultiplierEditor";

export function multiplierRange({ multipliers }: SngSettings, { multiplier }: Locale) {
  const all = multipliers.length > 0 ? multipliers.map((row) => row.multiplier) : [0];
  return { low: multiplier(Math.min(...all)), high: multiplier(Math.max(...all)) };
}

/** Every table and constant of a Sit & Go, folded away. */
export function SngSections({ playing, ...editor }: SngEditorProps & { playing?: number }) {
  const locale = useLocale();
  const { t } = locale;
  const { settings, preview, onChange } = editor;
  const { multipliers, structure, chip_scale, time_bank, call_seconds } = settings;
  const levels = structure.filter((period) => period.kind === "level").length;
  const bankSummary = time_bank.enabled
    ? t("settings.time_bank_summary", { base: time_bank.base, most: time_bank.most })
    : t("settings.off");
  return (
    <div>
      <Section
        title={t("settings.multipliers")}
        summary={t("settings.multipliers_summary", { count: multipliers.length, ...multiplierRange(settings, locale) })}
      >
        <MultiplierEditor {...editor} />
      </Section>
      <Section
        title={t("settings.structure")}
        summary={t("settings.sng_structure_summary", { count: levels, scale: chip_scale })}
      >
        <StructureEditor {...editor} playing={playing}>
          <Field label={t("settings.chip_scale")} hint={t("settings.chip_scale_hint")}>
            <NumberInput value={chip_scale} onChange={(chip_scale) => onChange({ ...settings, chip_scale })} />
          </Field>
        </StructureEditor>
      </Section>
      <Section title={t("settings.time_bank")} summary={bankSummary}>
        <TimeBankFields {...editor} />
      </Section>
      <Section
        title={t("settings.rating")}
        summary={t(preview?.is_rated ? "settings.is_rated" : "settings.is_unrated")}
      >
        <RatingFields {...editor} />
      </Section>
      <Section title={t("settings.section_lobby")} summary={t("settings.lobby_summary", { seconds: call_seconds })}>
        <Fields>
          <Field label={t("settings.call_seconds")}>
            <NumberInput value={call_seconds} onChange={(call_seconds) => onChange({ ...settings, call_seconds })} />
          </Field>
          <MoneyField name="min_buy_in" {...editor} />
        </Fields>
      </Section>
    </div>
  );
}

function MoneyField({ name, settings, onChange }: SngEditorProps & { name: "min_buy_in" | "rated_from" }) {
  const { t } = useLocale();
  return (
    <Field label={t(`settings.${name}`)}>
      <NumberInput
        currency={settings.currency}
        value={settings[name]}
        onChange={(amount) => onChange({ ...settings, [name]: amount })}
      />
    </Field>
  );
}

function TimeBankFields({ settings, onChange }: SngEditorProps) {
  const { t } = useLocale();
  const { time_bank } = settings;
  return (
    <>
      <Choice
        label={t("settings.time_bank")}
        value={time_bank.enabled ? "on" : "off"}
        options={(["on", "off"] as const).map((it) => [it, t(`settings.${it}`)])}
        onChange={(chosen) => onChange({ ...settings, time_bank: { ...time_bank, enabled: chosen === "on" } })}
      />
      <Fields>
        {(["base", "timeout_cost", "gain", "most"] as const).map((name) => (
          <Field key={name} label={t(`settings.time_bank_${name}`)}>
            <NumberInput
              value={time_bank[name]}
              onChange={(seconds) => onChange({ ...settings, time_bank: { ...time_bank, [name]: seconds } })}
            />
          </Field>
        ))}
      </Fields>
    </>
  );
}

const RATED = { rated_by_buy_in: null, is_rated: true, is_unrated: false };
/** Each constant, its label, and the decimals that it is stored with. */
const RATING_CONSTANTS = [
  ["scale", "rating_scale", 0],
  ["k", "rating_k", 0],
  ["reference_tenths", "rating_reference_minutes", 1],
  ["exponent_hundredths", "rating_exponent", 2],
  ["second_minimum", "rating_second_minimum", 0],
  ["protected_up_to", "rating_protected_up_to", 0],
] as const satisfies [keyof RatingRules, string, number][];

function RatingFields(editor: SngEditorProps) {
  const { t } = useLocale();
  const { settings, onChange } = editor;
  const choices = Object.keys(RATED) as (keyof typeof RATED)[];
  return (
    <>
      <Choice
        label={t("settings.rated")}
        value={choices.find((it) => RATED[it] === settings.rated) ?? "rated_by_buy_in"}
        options={choices.map((it) => [it, t(`settings.${it}`)])}
        onChange={(chosen) => onChange({ ...settings, rated: RATED[chosen] })}
      />
      <Fields>
        <MoneyField name="rated_from" {...editor} />
        {RATING_CONSTANTS.map(([name, label, decimals]) => (
          <Field
            key={name}
            label={t(`settings.${label}`)}
            hint={label === "rating_exponent" ? t("settings.rating_exponent_hint") : undefined}
          >
            <NumberInput
              decimals={decimals}
              value={settings.rating[name]}
              onChange={(value) => onChange({ ...settings, rating: { ...settings.rating, [name]: value } })}
            />
          </Field>
        ))}
      </Fields>
    </>
  );
}

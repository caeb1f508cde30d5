import { CURRENT_CURRENCIES } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Field, Select } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { inCurrency } from "../../common/new/currency";
import type { Priced } from "../../common/new/currency";

interface Props<Settings> {
  settings: Settings;
  hint?: string;
  /** The buy-in has not been given yet. */
  blank?: boolean;
  onChange: (settings: Settings, typedBuyIn: boolean) => void;
}

export function PriceFields<Settings extends Priced>({ settings, hint, blank, onChange }: Props<Settings>) {
  const { t, language } = useLocale();
  const names = new Intl.DisplayNames(language, { type: "currency", fallback: "none" });
  // A stored game may be in a currency that has since been withdrawn.
  const codes = [...new Set([...CURRENT_CURRENCIES, settings.currency])];
  return (
    <>
      <Field label={t("settings.buy_in")} hint={hint}>
        <NumberInput
          currency={settings.currency}
          value={blank ? null : settings.buy_in}
          onChange={(buy_in) => onChange({ ...settings, buy_in }, true)}
        />
      </Field>
      <Select
        label={t("settings.currency")}
        value={settings.currency}
        options={codes.map((code) => [
          code,
          code === "POINTS" ? t("settings.points") : `${code} ${names.of(code) ?? ""}`,
        ])}
        onChange={(currency) => onChange(inCurrency(settings, currency), false)}
      />
    </>
  );
}

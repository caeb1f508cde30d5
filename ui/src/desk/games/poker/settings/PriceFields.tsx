import { useLocale } from "../../../../kit/locale";
import { CurrencySelect } from "../../../widgets/CurrencySelect";
import { Field } from "../../../widgets/Field";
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
  const { t } = useLocale();
  return (
    <>
      <Field label={t("settings.buy_in")} hint={hint}>
        <NumberInput
          currency={settings.currency}
          value={blank ? null : settings.buy_in}
          onChange={(buy_in) => onChange({ ...settings, buy_in }, true)}
        />
      </Field>
      <CurrencySelect
        label={t("settings.currency")}
        value={settings.currency}

        onChange={(currency) => onChange(inCurrency(settings, currency), false)}
      />
    </>
  );
}

// Fields that several sections of the settings share.

import type { Currency, Money } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Choice, Field } from "./Field";
import { NumberInput } from "./NumberInput";

interface NumberProps {
  label: string;
  hint?: string;
  value: number | null;
  placeholder?: string;
  currency?: Currency;
  decimals?: number;
  holds?: "count" | "amount";
  onChange: (value: number) => void;
  /** With this, an empty field means none. */
  onClear?: () => void;
}

export function NumberField({ label, hint, ...input }: NumberProps) {
  const { t } = useLocale();
  return (
    <Field label={label} hint={hint}>
      <NumberInput placeholder={input.onClear && t("settings.none")} {...input} />
    </Field>
  );
}

export function MoneyField(field: NumberProps & { value: Money | null; currency: Currency }) {
  return <NumberField {...field} />;
}

export function OnOffField({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  const { t } = useLocale();
  return (
    <Choice
      label={label}
      value={on ? "on" : "off"}
      options={(["off", "on"] as const).map((state) => [state, t(`settings.${state}`)])}
      onChange={(state) => (state === "on") !== on && onChange(!on)}
    />
  );
}

import { CURRENT_CURRENCIES } from "../../bindings";
import type { Currency } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Select } from "./Field";

export function CurrencySelect(props: { label: string; value: Currency; onChange: (currency: Currency) => void }) {
  const { t, language } = useLocale();
  const names = new Intl.DisplayNames(language, { type: "currency", fallback: "none" });
  // A stored game may be in a currency that has since been withdrawn.
  const codes = [...new Set([...CURRENT_CURRENCIES, props.value])];
  const nameOf = (code: Currency) => (code === "POINTS" ? t("settings.points") : `${code} ${names.of(code) ?? ""}`);
  return <Select {...props} options={codes.map((code) => [code, nameOf(code)])} />;
}

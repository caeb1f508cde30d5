import type { ReentryPrice } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { MoneyField, NumberField, OnOffField } from "../../../widgets/settingFields";
import type { EditorProps } from "./editor";

export function ReentryFields({ settings, preview, onChange }: EditorProps) {
  const { t, money } = useLocale();
  const { reentry_price: own, currency } = settings;
  const set = (reentry_price: ReentryPrice | null) => onChange({ ...settings, reentry_price });
  const cost = preview?.refusal === null ? money(preview.reentry_cost, currency) : null;
  return (
    <>
      <OnOffField
        label={t("settings.own_reentry")}
        on={own !== null}
        onChange={(on) => set(on ? { price: settings.buy_in, chips: settings.starting_chips } : null)}
      />
      {own && (
        <>
          <MoneyField
            label={t("settings.reentry_own_price")}
            hint={cost ? t("settings.pays_in_all", { amount: cost }) : undefined}
            currency={currency}
            value={own.price}
            onChange={(price) => set({ ...own, price })}
          />
          <NumberField
            holds="amount"
            label={t("settings.reentry_chips")}
            value={own.chips}
            onChange={(chips) => set({ ...own, chips })}
          />
        </>
      )}
    </>
  );
}

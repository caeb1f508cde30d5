import type { ReentryPrice } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { MoneyField, NumberField, OnOffField } from "../../../widgets/settingFields";
import type { EditorProps } from "./editor";
import { useSuggestion } from "./useSuggestion";

export function ReentryFields(editor: EditorProps) {
  const { settings, preview, onChange } = editor;
  const suggest = useSuggestion(editor);
  const { t, money } = useLocale();
  const { reentry_price: own, currency } = settings;
  const set = (reentry_price: ReentryPrice | null) => onChange({ ...settings, reentry_price });
  const cost = preview?.refusal === null ? money(preview.reentry_cost, currency) : null;
  return (
    <>
      <OnOffField
        label={t("settings.own_reentry")}
        on={own !== null}
        onChange={(on) => (on ? suggest({ kind: "reentry_price" }) : set(null))}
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

import type { Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Label } from "../../../../kit/words/keys";
import { MoneyField } from "../../../widgets/settingFields";

/** After the finish: the other prices that the tournament had, in case one was wrong. */
export function PriceCorrections({ settings, onChange }: { settings: Settings; onChange: (it: Settings) => void }) {
  const { t } = useLocale();
  const { currency, fee, bounty, reentry_price } = settings;
  const field = (label: Label, value: number, change: (amount: number) => Partial<Settings>) => (
    <MoneyField
      key={label}
      label={t(label)}
      currency={currency}
      value={value}
      onChange={(amount) => onChange({ ...settings, ...change(amount) })}
    />
  );
  return [
    fee !== null && field("settings.fee", fee, (fee) => ({ fee })),
    bounty && field("settings.bounty_amount", bounty.amount, (amount) => ({ bounty: { ...bounty, amount } })),
    reentry_price &&
      field("settings.reentry_own_price", reentry_price.price, (price) => ({
        reentry_price: { ...reentry_price, price },
      })),
    ...(["rebuy", "add_on"] as const).flatMap((item) => {
      const offer = settings[item];
      return (["price", "fee"] as const).map(
        (part) =>
          offer &&
          field(`settings.${item}_${part}`, offer[part], (amount) => ({ [item]: { ...offer, [part]: amount } })),
      );
    }),
  ];
}

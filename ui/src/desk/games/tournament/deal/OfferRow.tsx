import { memo } from "react";
import type { Currency, DealRow, Money } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { NumberInput } from "../../../widgets/NumberInput";
import { Gold } from "../../../widgets/Text";

interface Props {
  row: DealRow;
  name: string;
  isFirst: boolean;
  currency: Currency;
  icm: Money | undefined;
  chipChop: Money | undefined;
  even: Money | undefined;
  onChange: (row: DealRow) => void;
}

/** Its props are plain values, so that a key pressed in one of hundreds of rows redraws only those that changed. */
export const OfferRow = memo(function OfferRow({ row, name, isFirst, currency, icm, chipChop, even, onChange }: Props) {
  const { t, money } = useLocale();
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>
        <NumberInput
          name="stack"
          aria-label={t("deal.stack_of", { name })}
          data-autofocus={isFirst || undefined}
          holds="amount"
          value={row.stack}
          onChange={(stack) => onChange({ ...row, stack })}
          onClear={() => onChange({ ...row, stack: null })}
        />
      </td>
      {[icm, chipChop, even].map((amount, column) => (
        <td key={column}>{amount === undefined ? "–" : <Gold>{money(amount, currency)}</Gold>}</td>
      ))}
      <td>
        <NumberInput
          name="typed"
          aria-label={t("deal.amount_for", { name })}
          currency={currency}
          value={row.amount}
          onChange={(amount) => onChange({ ...row, amount })}
          onClear={() => onChange({ ...row, amount: null })}
        />
      </td>
    </tr>
  );
});

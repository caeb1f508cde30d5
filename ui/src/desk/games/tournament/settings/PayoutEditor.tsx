import type { Currency, Curve, Payouts } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { queries } from "../../../../kit/queries";
import { Choice, Fields } from "../../../widgets/Field";

import { MoneyField, NumberField } from "../../../widgets/settingFields";
import { Hint, Toolbar } from "../../../widgets/Text";
import { inBrief, usePastedGrid } from "../../poker/settings/usePastedGrid";
import type { EditorProps } from "./editor";
import { Places, SHARE_DECIMALS, useShareText } from "./Places";
import { PrizeTable } from "./PrizeTable";
import { useSuggestion } from "./useSuggestion";

const KINDS = ["tiers", "shares", "amounts", "table", "curve"] as const;
/** What becomes of typed prizes that miss the pool. */
const AS_TYPED = { as_typed_ask: null, scale_to_pool: false, pay_as_typed: true };
const ANSWERS = ["as_typed_ask", "scale_to_pool", "pay_as_typed"] as const;

export function PayoutEditor(editor: EditorProps) {
  const { settings, preview, onChange } = editor;
  const suggest = useSuggestion(editor);
  const { t, money } = useLocale();
  const shareText = useShareText();
  const { payouts, currency } = settings;
  const setPayouts = (payouts: Payouts) => onChange({ ...settings, payouts });

  function summary(read: Payouts): [string, string] {
    if (read.kind === "table") {
      const rows = read.rows.map((row) => t("league.table_row", { count: row.from_entries }));
      return [t("league.grid_rows", { count: rows.length }), inBrief(rows)];
    }
    const amounts = read.kind === "amounts" ? read.amounts.map((amount) => money(amount, currency)) : [];
    const prizes = read.kind === "shares" ? read.shares.map(shareText) : amounts;
    return [t("league.grid_places", { count: prizes.length }), inBrief(prizes)];
  }
  const { onPaste, button: pasteButton } = usePastedGrid({
    kind: "prizes",
    read: (source) => queries.readPrizes(source, currency, payouts.kind === "amounts"),
    summary,
    onUse: (read) =>
      setPayouts(read.kind === "amounts" && payouts.kind === "amounts" ? { ...payouts, amounts: read.amounts } : read),
  });

  /** The director's own figures begin as the ones that apply now. */
  function choose(kind: Payouts["kind"]) {
    if (kind === payouts.kind) return;
    if (kind === "tiers") setPayouts({ kind });
    else if (kind === "shares") setPayouts({ kind, shares: preview?.tier_shares ?? [] });
    else if (kind === "table") suggest({ kind: "payout_table" });
    else if (kind === "curve") suggest({ kind: "payout_curve", pool: preview?.prize_pool ?? 0 });
    else suggest({ kind: "payout_amounts", prizes: preview?.payouts ?? [] });
  }

  return (
    <>
      <Choice
        label={t("settings.payouts")}
        value={payouts.kind}
        options={KINDS.map((kind) => [kind, t(`settings.payouts_${kind}`)])}
        onChange={choose}
      />
      <Toolbar end={pasteButton}>
        <Hint>{t(`settings.payouts_${payouts.kind}_hint`)}</Hint>
      </Toolbar>
      {payouts.kind === "shares" && (
        <Places values={payouts.shares} onChange={(shares) => setPayouts({ ...payouts, shares })} onPaste={onPaste} />
      )}
      {payouts.kind === "amounts" && (
        <>
          <Places
            values={payouts.amounts}
            currency={currency}
            onChange={(amounts) => setPayouts({ ...payouts, amounts })}
            onPaste={onPaste}
          />
          <Choice
            label={t("league.if_they_miss")}
            value={ANSWERS.find((it) => AS_TYPED[it] === payouts.as_typed) ?? "as_typed_ask"}
            options={ANSWERS.map((it) => [it, t(`league.${it}`)])}
            onChange={(answer) => setPayouts({ ...payouts, as_typed: AS_TYPED[answer] })}
          />
        </>
      )}
      {payouts.kind === "table" && (
        <PrizeTable rows={payouts.rows} onChange={(rows) => setPayouts({ ...payouts, rows })} onPaste={onPaste} />
      )}
      <Fields>
        {payouts.kind === "curve" && (
          <CurveFields
            curve={payouts.curve}
            currency={currency}
            onChange={(curve) => setPayouts({ kind: "curve", curve })}
          />
        )}
        <MoneyField
          label={t("settings.rounding_unit")}
          hint={t("settings.rounding_unit_hint")}
          currency={currency}
          value={settings.rounding_unit}
          placeholder={preview && settings.rounding_unit === null ? money(preview.rounding_unit, currency) : ""}
          onChange={(rounding_unit) => onChange({ ...settings, rounding_unit })}
          onClear={() => onChange({ ...settings, rounding_unit: null })}
        />
        {payouts.kind !== "curve" && (
          <Choice
            label={t("settings.rounding")}
            value={settings.rounding ?? "down"}
            options={(["nearest", "down"] as const).map((way) => [way, t(`settings.rounding_${way}`)])}
            onChange={(rounding) => onChange({ ...settings, rounding })}
          />
        )}
      </Fields>
    </>
  );
}

function CurveFields({
  curve,
  currency,
  onChange,
}: {
  curve: Curve;
  currency: Currency;
  onChange: (curve: Curve) => void;
}) {
  const { t } = useLocale();
  return (
    <>
      {(["paid_share", "first_share"] as const).map((name) => (
        <NumberField
          key={name}
          label={t(`settings.${name}`)}
          hint={name === "first_share" ? t("settings.first_share_hint") : undefined}
          decimals={SHARE_DECIMALS}
          value={curve[name]}
          onChange={(share) => onChange({ ...curve, [name]: share })}
        />
      ))}
      <MoneyField
        label={t("settings.min_cash")}
        currency={currency}
        value={curve.min_cash}
        onChange={(min_cash) => onChange({ ...curve, min_cash })}
      />
    </>
  );
}

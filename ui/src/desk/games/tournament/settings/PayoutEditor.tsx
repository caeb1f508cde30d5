import { Plus, Trash2 } from "lucide-react";
import type { Currency, Curve, Payouts } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button, IconButton } from "../../../widgets/Button";
import { Choice, Fields } from "../../../widgets/Field";
import { NumberInput } from "../../../widgets/NumberInput";
import { MoneyField, NumberField } from "../../../widgets/settingFields";
import { Hint, Toolbar } from "../../../widgets/Text";
import type { EditorProps } from "./editor";
import styles from "./settings.module.css";
import { useSuggestion } from "./useSuggestion";

const KINDS = ["tiers", "shares", "amounts", "curve"] as const;
/** Shares are in hundredths of a percent. */
const SHARE_DECIMALS = 2;

export function PayoutEditor(editor: EditorProps) {
  const { settings, preview, onChange } = editor;
  const suggest = useSuggestion(editor);
  const { t, money, number } = useLocale();
  const { payouts, currency } = settings;
  const setPayouts = (payouts: Payouts) => onChange({ ...settings, payouts });

  /** The director's own figures begin as the ones that apply now. */
  function choose(kind: Payouts["kind"]) {
    if (kind === payouts.kind) return;
    if (kind === "tiers") setPayouts({ kind });
    else if (kind === "shares") setPayouts({ kind, shares: preview?.tier_shares ?? [] });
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
      <Hint>{t(`settings.payouts_${payouts.kind}_hint`)}</Hint>
      {payouts.kind === "shares" && (
        <Places
          values={payouts.shares}
          input={{ decimals: SHARE_DECIMALS }}
          word={(total) => `${number(total / 10 ** SHARE_DECIMALS)}%`}
          onChange={(shares) => setPayouts({ kind: "shares", shares })}
        />
      )}
      {payouts.kind === "amounts" && (
        <Places
          values={payouts.amounts}
          input={{ currency }}
          word={(total) => money(total, currency)}
          onChange={(amounts) => setPayouts({ kind: "amounts", amounts })}
        />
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

interface PlacesProps {
  values: number[];
  input: { decimals: number } | { currency: Currency };
  word: (total: number) => string;
  onChange: (values: number[]) => void;
}

function Places({ values, input, word, onChange }: PlacesProps) {
  const { t, ordinal } = useLocale();
  return (
    <>
      <ol className={styles.places}>
        {values.map((value, index) => (
          <li key={index}>
            <span>{ordinal(index + 1)}</span>
            <NumberInput
              aria-label={ordinal(index + 1)}
              {...input}
              value={value}
              onChange={(typed) => onChange(values.with(index, typed))}
            />
            <IconButton
              size="small"
              icon={Trash2}
              label={t("settings.remove", { name: ordinal(index + 1) })}
              onClick={() => onChange(values.toSpliced(index, 1))}
            />
          </li>
        ))}
      </ol>
      <Toolbar
        end={<strong>{t("settings.total", { total: word(values.reduce((sum, value) => sum + value, 0)) })}</strong>}
      >
        <Button icon={Plus} onClick={() => onChange([...values, 0])}>
          {t("settings.add_place")}
        </Button>
      </Toolbar>
    </>
  );
}

import { Plus } from "lucide-react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { MoneyField, NumberField } from "../../../widgets/settingFields";
import { Hint } from "../../../widgets/Text";
import type { EditorProps } from "./editor";
import { NameField, RowCards } from "./RowCards";
import styles from "./settings.module.css";
import { useSuggestion } from "./useSuggestion";

/** The prizes that come off the pool before it is divided. */
export function ExtraPrizeFields(editor: EditorProps) {
  const { t, ordinal } = useLocale();
  const { settings, preview, onChange } = editor;
  const { fixed_prizes: fixed = [], side_prizes: side = [], awards, satellite, clock_only, currency } = settings;
  const suggest = useSuggestion(editor);
  const sideName = side.length === 0 ? t("league.high_hand") : t("league.side_prize_name", { number: side.length + 1 });
  return (
    <>
      <RowCards
        rows={fixed}
        nameOf={({ place }) => ordinal(place)}
        onChange={(fixed_prizes) => onChange({ ...settings, fixed_prizes })}
        fieldsOf={({ place, amount }, set) => (
          <>
            <NumberField label={t("league.fixed_prize_place")} value={place} onChange={(place) => set({ place })} />
            <MoneyField
              label={t("settings.amount")}
              currency={currency}
              value={amount}
              onChange={(amount) => set({ amount })}
            />
          </>
        )}
      />
      <SidePrizeRows {...editor} />
      {fixed.length + side.length > 0 && <Hint>{t("league.extra_prizes_hint")}</Hint>}
      {!awards && !satellite && (
        <div className={styles.adders}>
          <Button
            icon={Plus}
            onClick={() => suggest({ kind: "fixed_prize", paid_places: preview?.payouts.length ?? 0 })}
          >
            {t("league.add_fixed_prize")}
          </Button>
          {!clock_only && (
            <Button icon={Plus} onClick={() => suggest({ kind: "side_prize", name: sideName })}>
              {t("league.add_side_prize")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

export function SidePrizeRows({ settings, onChange }: EditorProps) {
  const { t } = useLocale();
  return (
    <RowCards
      rows={settings.side_prizes}
      nameOf={({ name }) => name}
      onChange={(side_prizes) => onChange({ ...settings, side_prizes })}
      fieldsOf={({ name, amount }, set) => (
        <>
          <NameField label={t("past_nights.side_prize")} name={name} onChange={set} />
          <MoneyField
            label={t("settings.amount")}
            currency={settings.currency}
            value={amount}
            onChange={(amount) => set({ amount })}
          />
        </>
      )}
    />
  );
}

import type { Satellite, Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import { Choice, Fields } from "../../../widgets/Field";
import { MoneyField, NumberField } from "../../../widgets/settingFields";
import { Hint } from "../../../widgets/Text";
import { AddedMoneyFields } from "./AddedMoneyFields";
import { AwardsEditor } from "./AwardsEditor";
import type { EditorProps } from "./editor";
import { ExtraPrizeFields } from "./ExtraPrizeFields";
import { PayoutEditor } from "./PayoutEditor";
import { useSuggestion } from "./useSuggestion";

export function prizeSummary(settings: Settings, { t, money }: Locale): string {
  const { awards, satellite, guarantee, added_money, side_prizes = [], payouts, currency } = settings;
  const parts = [
    awards && t("settings.awards"),
    satellite && t("settings.satellite"),
    !awards && !satellite && t(`settings.payouts_${payouts.kind}`),
    guarantee ? `${t("settings.guarantee")} ${money(guarantee, currency)}` : null,
    added_money && `${t("settings.added_money")} ${money(added_money.amount, currency)}`,
    ...side_prizes.map(({ name }) => name),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function PrizeFields(editor: EditorProps) {
  const { t } = useLocale();
  const { settings, onChange } = editor;
  const { awards, satellite, guarantee, currency } = settings;
  const set = (change: Partial<Settings>) => onChange({ ...settings, ...change });
  const suggest = useSuggestion(editor);
  return (
    <>
      <Fields>
        <Choice
          label={t("settings.prize_kind")}
          value={awards ? "other" : "cash"}
          options={(["cash", "other"] as const).map((kind) => [kind, t(`settings.prize_kind_${kind}`)])}
          onChange={(kind) => (kind === "cash" ? set({ awards: null }) : suggest({ kind: "awards" }))}
        />
        {(!awards || guarantee !== null) && (
          <MoneyField
            label={t("settings.guarantee")}
            hint={t("settings.guarantee_hint")}
            currency={currency}
            value={guarantee}
            onChange={(guarantee) => set({ guarantee })}
            onClear={() => set({ guarantee: null })}
          />
        )}
        {(!awards || settings.added_money) && <AddedMoneyFields {...editor} />}
      </Fields>
      {awards && <AwardsEditor awards={awards} onChange={(awards) => set({ awards })} />}
      {!awards && !satellite && <PayoutEditor {...editor} />}
      <ExtraPrizeFields {...editor} />
      <SatelliteFields {...editor} />
    </>
  );
}

function SatelliteFields(editor: EditorProps) {
  const { settings, onChange } = editor;
  const suggest = useSuggestion(editor);
  const { t } = useLocale();
  const { satellite, awards, currency } = settings;
  const set = (satellite: Satellite | null) => onChange({ ...settings, satellite });

  function choose(kind: Satellite["kind"] | "off") {
    if (kind === "off") set(null);
    else if (kind !== satellite?.kind) suggest({ kind: `satellite_by_${kind}` });
  }

  // With no pool, there is nothing to buy seats with.
  const kinds = (["off", "seats", "value"] as const).filter(
    (it) => it !== "value" || !awards || satellite?.kind === it,
  );
  return (
    <>
      <Choice
        label={t("settings.satellite")}
        value={satellite?.kind ?? "off"}
        options={kinds.map((kind) => [kind, t(`settings.satellite_by_${kind}`)])}
        onChange={choose}
      />
      {satellite && (
        <>
          <Hint>{t(`settings.satellite_by_${satellite.kind}_hint`)}</Hint>
          <Fields>
            {satellite.kind === "seats" ? (
              <NumberField
                label={t("settings.satellite_seats")}
                value={satellite.seats}
                onChange={(seats) => set({ kind: "seats", seats })}
              />
            ) : (
              <MoneyField
                label={t("settings.seat_value")}
                currency={currency}
                value={satellite.amount}
                onChange={(amount) => set({ kind: "value", amount })}
              />
            )}
          </Fields>
        </>
      )}
    </>
  );
}

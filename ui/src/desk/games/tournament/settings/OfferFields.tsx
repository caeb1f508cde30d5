import type { Currency, Offer, Period, Settings } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import type { Locale } from "../../../../kit/locale";
import { Fields } from "../../../widgets/Field";
import { MoneyField, NumberField, OnOffField } from "../../../widgets/settingFields";
import { Hint } from "../../../widgets/Text";
import type { EditorProps } from "./editor";
import { useSuggestion } from "./useSuggestion";

export const OFFERS = ["rebuy", "add_on"] as const;

export function offerSummary(settings: Settings, { t, money }: Locale): string {
  const parts = OFFERS.map((item) => {
    const offer = settings[item];
    return offer && `${t(`settings.${item}`)} ${money(offer.price, settings.currency)}`;
  });
  const kinds = (settings.add_on_kinds ?? []).map(({ name, price }) => `${name} ${money(price, settings.currency)}`);
  return [...parts, ...kinds].filter(Boolean).join(" · ") || t("settings.none");
}

function hasBreakAfter(level: number, structure: Period[]): boolean {
  const levelsBefore = (row: number) => structure.slice(0, row).filter(({ kind }) => kind === "level").length;
  return structure.some(({ kind }, row) => kind === "break" && levelsBefore(row) === level);
}

function periodInWords(offer: Offer, structure: Period[], { t }: Locale): string {
  const { after_level: after, through_level: last } = offer;
  const withBreak = offer.through_break && hasBreakAfter(last, structure);
  if (after >= last) return t(after === last && withBreak ? "settings.sold_in_break" : "settings.sold_never", { last });
  return t("settings.sold_between", {
    from: after === 0 ? t("settings.from_registration") : t("settings.end_of_level", { level: after }),
    to: t(withBreak ? "settings.end_of_break" : "settings.end_of_level", { level: last }),
  });
}

export function OfferFields({ item, ...editor }: EditorProps & { item: "rebuy" | "add_on" }) {
  const { settings, preview, playing = 0, onChange } = editor;
  const suggest = useSuggestion(editor);
  const locale = useLocale();
  const { t, money } = locale;
  const { currency, [item]: offer } = settings;
  const setOffer = (offer: Offer | null) => onChange({ ...settings, [item]: offer });
  const set = (change: Partial<Offer>) => offer && setOffer({ ...offer, ...change });
  return (
    <>
      <OnOffField
        label={t(`settings.${item}`)}
        on={offer !== null}
        onChange={(on) => (on ? suggest({ kind: item, playing }) : setOffer(null))}
      />
      {offer && (
        <>
          <Fields>
            <OfferTerms item={item} offer={offer} currency={currency} onChange={set} />
            {item === "rebuy" && settings.bounty && (
              <OnOffField
                label={t("league.rebuy_bounty")}
                on={offer.bounty ?? false}
                onChange={(bounty) => set({ bounty })}
              />
            )}
          </Fields>
          {offer.bounty && settings.bounty && <Hint>{t("league.rebuy_bounty_hint")}</Hint>}
          <strong>
            {periodInWords(offer, settings.structure, locale)}{" "}
            {preview?.refusal === null &&
              t("settings.pays_in_all", { amount: money(preview[`${item}_cost`], currency) })}
          </strong>
        </>
      )}
    </>
  );
}

interface TermsProps {
  item: "rebuy" | "add_on";
  offer: Offer;
  currency: Currency;
  isForStaff?: boolean;
  onChange: (change: Partial<Offer>) => void;
}

/** What it costs and buys, and when it is on sale. */
export function OfferTerms({ item, offer, currency, isForStaff, onChange }: TermsProps) {
  const { t } = useLocale();
  const parts = (["price", "fee"] as const).filter((part) => part === "price" || !isForStaff || offer.fee > 0);
  return (
    <>
      {parts.map((part) => (
        <MoneyField
          key={part}
          label={t(`settings.${item}_${part}`)}
          hint={t(isForStaff ? "league.goes_to_staff" : `settings.${part}_hint`)}
          currency={currency}
          value={offer[part]}
          onChange={(amount) => onChange({ [part]: amount })}
        />
      ))}
      <NumberField
        holds="amount"
        label={t(`settings.${item}_chips`)}
        value={offer.chips}
        onChange={(chips) => onChange({ chips })}
      />
      <NumberField
        label={t(`settings.${item}_limit`)}
        placeholder={t("settings.no_limit")}
        value={offer.limit}
        onChange={(limit) => onChange({ limit })}
        onClear={() => onChange({ limit: null })}
      />
      <NumberField
        label={t(`settings.${item}_after`)}
        hint={t("settings.after_level_hint")}
        value={offer.after_level}
        onChange={(after_level) => onChange({ after_level })}
      />
      <NumberField
        label={t(`settings.${item}_through`)}
        value={offer.through_level}
        onChange={(through_level) => onChange({ through_level })}
      />
      <OnOffField
        label={t("settings.through_break")}
        on={offer.through_break}
        onChange={(through_break) => onChange({ through_break })}
      />
    </>
  );
}

import type { Award, Settings, SettingsPreview } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Figure, Gold, Hint } from "../../../widgets/Text";
import { inBands } from "./prizeBands";
import styles from "./settings.module.css";

/** Beyond this many, the places paid are counted out in words. */
const FEW_PLACES = 10;

export function PrizePreview({ settings, preview }: { settings: Settings; preview: SettingsPreview }) {
  const { t, money, ordinal } = useLocale();
  const { awards, currency } = settings;
  const word = (award: Award) => {
    if (award.kind === "text") return award.text;
    return t(`settings.won_${award.kind}`, { count: award.kind === "points" ? award.points : award.tickets });
  };
  const prizes = awards?.map(word) ?? preview.payouts.map((prize) => money(prize, currency));
  const bands = inBands(prizes);
  return (
    <>
      <dl className={styles.prizes} tabIndex={0}>
        {preview.entry_cost !== settings.buy_in && (
          <Figure label={t("settings.entry_cost")}>{money(preview.entry_cost, currency)}</Figure>
        )}
        {preview.deductions.length > 0 && (
          <Figure label={t("league.gross_pool")}>{money(preview.gross_pool, currency)}</Figure>
        )}
        {preview.deductions.map(({ name, amount }, index) => (
          <Figure key={index} label={name}>
            {money(-amount || 0, currency)}
          </Figure>
        ))}
        {settings.added_money && (
          <Figure label={t("settings.added_money")}>{money(settings.added_money.amount, currency)}</Figure>
        )}
        {!awards && (
          <Figure label={t("desk.prize_pool")}>
            <Gold>{money(preview.prize_pool, currency)}</Gold>
          </Figure>
        )}
        {bands.map(({ from, to, prize }) => (
          <Figure
            key={from}
            label={from === to ? ordinal(from) : t("settings.band", { from: ordinal(from), to: ordinal(to) })}
          >
            {prize}
          </Figure>
        ))}
        {settings.side_prizes?.map(({ name, amount }, index) => (
          <Figure key={index} label={name}>
            {money(amount, currency)}
          </Figure>
        ))}
      </dl>
      {prizes.length > FEW_PLACES && <Hint>{t("settings.places_paid", { count: prizes.length })}</Hint>}
    </>
  );
}

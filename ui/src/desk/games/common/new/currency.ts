import type { Currency, Language, Money, Offer, Region, Settings as Tournament } from "../../../../bindings";
import { decimalsOf } from "../../../../kit/locale";
import { traitsOf } from "../../../../kit/words/languages";

export function defaultCurrency(language: Language, region: Region | null): Currency {
  const { currency } = traitsOf(language);
  return currency === "auto" ? (region?.currency ?? "POINTS") : currency;
}

/** The settings of either game, as far as they hold typed money. */
export interface Priced extends Partial<
  Pick<
    Tournament,
    "rounding_unit" | "payouts" | "fee" | "guarantee" | "bounty" | "rebuy" | "add_on" | "reentry_price" | "satellite"
  >
> {
  buy_in: Money;
  currency: Currency;
}

/** Keeps amounts as they were typed: 50 dollars become 50 yen, not 5,000. */
export function inCurrency<Settings extends Priced>(settings: Settings, currency: Currency): Settings {
  const [from, to] = [10 ** decimalsOf(settings.currency), 10 ** decimalsOf(currency)];
  const convert = (amount: number) => Math.round((amount * to) / from);
  const { buy_in, rounding_unit, payouts, fee, guarantee, bounty, rebuy, add_on, reentry_price, satellite } = settings;
  const offered = (offer: Offer) => ({ ...offer, price: convert(offer.price), fee: convert(offer.fee) });
  return {
    ...settings,
    currency,
    buy_in: convert(buy_in),
    ...(rounding_unit && rounding_unit > 1 && { rounding_unit: Math.max(1, convert(rounding_unit)) }),
    ...(payouts?.kind === "amounts" && { payouts: { ...payouts, amounts: payouts.amounts.map(convert) } }),
    ...(payouts?.kind === "curve" && {
      payouts: { ...payouts, curve: { ...payouts.curve, min_cash: convert(payouts.curve.min_cash) } },
    }),
    ...(fee && { fee: convert(fee) }),
    ...(guarantee && { guarantee: convert(guarantee) }),
    ...(bounty && { bounty: { ...bounty, amount: convert(bounty.amount) } }),
    ...(rebuy && { rebuy: offered(rebuy) }),
    ...(add_on && { add_on: offered(add_on) }),
    ...(reentry_price && { reentry_price: { ...reentry_price, price: convert(reentry_price.price) } }),
    ...(satellite?.kind === "value" && { satellite: { ...satellite, amount: convert(satellite.amount) } }),
  };
}

import type { Currency, Money, Settings as Tournament } from "../../../../bindings";
import { decimalsOf } from "../../../../kit/locale";

/** The settings of either game, as far as they hold typed money. */
export interface Priced extends Partial<
  Pick<
    Tournament,
    | "rounding_unit"
    | "payouts"
    | "fee"
    | "guarantee"
    | "bounty"
    | "rebuy"
    | "add_on"
    | "reentry_price"
    | "satellite"
    | "deductions"
    | "added_money"
    | "entry_kinds"
    | "add_on_kinds"
    | "fixed_prizes"
    | "side_prizes"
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
  const { deductions, added_money, entry_kinds, add_on_kinds, fixed_prizes, side_prizes } = settings;
  const offered = <Sold extends { price: Money; fee: Money }>(it: Sold) => ({
    ...it,
    price: convert(it.price),
    fee: convert(it.fee),
  });
  const summed = <Sum extends { amount: Money }>(it: Sum) => ({ ...it, amount: convert(it.amount) });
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
    ...(bounty && { bounty: summed(bounty) }),
    ...(rebuy && { rebuy: offered(rebuy) }),
    ...(add_on && { add_on: offered(add_on) }),
    ...(reentry_price && { reentry_price: { ...reentry_price, price: convert(reentry_price.price) } }),
    ...(satellite?.kind === "value" && { satellite: summed(satellite) }),
    ...(deductions && {
      deductions: deductions.map((it) => (it.basis.kind === "percent" ? it : { ...it, basis: summed(it.basis) })),
    }),
    ...(added_money && { added_money: summed(added_money) }),
    ...(entry_kinds && { entry_kinds: entry_kinds.map(offered) }),
    ...(add_on_kinds && { add_on_kinds: add_on_kinds.map(offered) }),
    ...(fixed_prizes && { fixed_prizes: fixed_prizes.map(summed) }),
    ...(side_prizes && { side_prizes: side_prizes.map(summed) }),
  };
}

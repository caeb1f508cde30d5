// What a setting begins as when it is turned on. In play that is sent at once, so it has to be usable as it is.

import type { Currency, Curve, Money, Offer, Period, Proposal, Settings } from "../../../../bindings";
import { decimalsOf } from "../../../../kit/locale";

/** In whole units of the currency, and at least one. */
export function firstAmount(near: Money, currency: Currency): Money {
  const unit = 10 ** decimalsOf(currency);
  return Math.max(1, Math.round(near / unit)) * unit;
}

const levelsIn = (periods: Period[]) => periods.filter((period) => period.kind === "level").length;

/** The levels that a break follows. */
export function levelsBeforeBreaks(structure: Period[]): number[] {
  return structure.flatMap((period, row) => (period.kind === "break" ? [levelsIn(structure.slice(0, row))] : []));
}

/** Rebuys last as long as registration, and add-ons are sold at the break after it. Neither is over already. */
export function firstOffer(item: "rebuy" | "add_on", settings: Settings, playing = 0): Offer {
  const { structure, buy_in: price, starting_chips: chips } = settings;
  const closing = settings.rebuy?.through_level ?? settings.late_registration_level;
  const last = Math.max(closing, levelsIn(structure.slice(0, playing + 1)), 1);
  const offer = { price, fee: 0, chips, limit: null, after_level: 0, through_level: last, through_break: true };
  if (item === "rebuy") return offer;
  const atBreak = levelsBeforeBreaks(structure).find((level) => level >= last);
  return { ...offer, limit: 1, after_level: atBreak ?? last - 1, through_level: atBreak ?? last };
}

/** First prize is 45% of a pool of 24 buy-ins and 18% of 1,000: one share for all would leave a small field flat. */
export function firstCurve(buyIn: Money, pool: Money): Curve {
  const buyIns = buyIn > 0 && pool > 0 ? Math.max(1, pool / buyIn) : 100;
  return { paid_share: 1_500, first_share: 100 * Math.round(100 / buyIns ** 0.25), min_cash: 2 * buyIn };
}

/** Whatever was sold for a starting stack still is. */
export function withProposal(
  settings: Settings,
  { starting_chips, structure, ante_payer, chip_set }: Proposal,
): Settings {
  const follow = <Sold extends { chips: number }>(sold: Sold | null) =>
    sold?.chips === settings.starting_chips ? { ...sold, chips: starting_chips } : sold;
  const sold = {
    rebuy: follow(settings.rebuy),
    add_on: follow(settings.add_on),
    reentry_price: follow(settings.reentry_price),
  };
  return { ...settings, ...sold, starting_chips, structure, ante_payer, chip_set };
}

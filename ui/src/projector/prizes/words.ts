// Prizes in words, whether or not they are cash.

import type { Currency, PrizeBand, RoomView } from "../../bindings";
import type { Locale } from "../../kit/locale";

/** Up to a final table's worth, each place has a line of its own even where two win the same. */
const LISTED_SINGLY = 9;
const SIDE_PRIZES_SHOWN = 2;

export type Won = Pick<PrizeBand, "prize" | "award">;

export const winsSomething = ({ prize, award }: Won) => award !== null || prize > 0;

export function prizeWords({ prize, award }: Won, currency: Currency, locale: Locale): string {
  return award ? locale.award(award) : locale.money(prize, currency);
}

export function placesOf({ first, last }: PrizeBand, { t, ordinal }: Locale): string {
  if (first === last) return ordinal(first);
  return t(last < 100 ? "common.places" : "projector_tournament.places_in_brief", { first, last });
}

export function bandsOf({ payouts, paid_places, floor }: RoomView): PrizeBand[] {
  if (paid_places > LISTED_SINGLY || floor.satellite_seats !== null) return floor.bands;
  const won = floor.awards?.map((award) => ({ prize: 0, award })) ?? payouts.map((prize) => ({ prize, award: null }));
  return won.map((each, index) => ({ first: index + 1, last: index + 1, ...each })).filter(winsSomething);
}

/** Short notes on the other prizes, such as bounties. */
export function stakesOf({ floor, currency }: RoomView, { t, money }: Locale): string[] {
  const { guarantee, bounty, satellite_seats, added_money, side_prizes } = floor;
  return [
    satellite_seats !== null && t("projector_tournament.seats", { count: satellite_seats }),
    !!guarantee && t("projector_tournament.guaranteed", { amount: money(guarantee, currency) }),
    floor.mystery && t("projector_tournament.mystery_pool", { amount: money(floor.mystery.pool, currency) }),
    bounty &&
      !floor.mystery &&
      t(bounty.progressive ? "projector_tournament.progressive" : "projector_tournament.bounty", {
        amount: money(bounty.amount, currency),
      }),
    !!added_money && t("projector_tournament.added", { amount: money(added_money, currency) }),
    // All of them would not fit beside the clock.
    ...side_prizes.slice(0, SIDE_PRIZES_SHOWN).map(({ name, amount }) => `${name} ${money(amount, currency)}`),
  ].filter((words) => typeof words === "string");
}

/** How many rebuys and add-ons were taken, if any. */
export function salesOf({ floor }: RoomView, { t }: Locale): string[] {
  return (["rebuys", "add_ons"] as const).flatMap((item) =>
    floor[item]?.sold ? [t(`projector_tournament.${item}_sold`, { count: floor[item].sold })] : [],
  );
}

import { afterEach, expect, test, vi } from "vitest";
import { inCurrency } from "../../common/new/currency";
import { levelAfter } from "../../poker/settings/levels";
import { inBands } from "./bands";
import { firstCurve, firstOffer, withProposal } from "./defaults";
import { parseLocal } from "./localTime";

afterEach(() => vi.unstubAllEnvs());

test("a change of currency keeps the amounts that were typed", () => {
  const dollars = { currency: "USD", buy_in: 5000, rounding_unit: 500, payouts: { kind: "amounts", amounts: [20000] } };
  const yen = { currency: "JPY", buy_in: 50, rounding_unit: 5, payouts: { kind: "amounts", amounts: [200] } };
  expect(inCurrency(dollars, "JPY")).toEqual(yen);
  expect(inCurrency(yen, "USD")).toEqual(dollars);
});

test("a new level is a round step up, across a break too", () => {
  const last = { kind: "level", minutes: 15, small_blind: 300, big_blind: 600, ante: 600 };
  expect(levelAfter([last, { kind: "break", minutes: 10 }])).toEqual({
    ...last,
    small_blind: 400,
    big_blind: 800,
    ante: 800,
  });
});

test("a start time is local, and must exist", () => {
  vi.stubEnv("TZ", "Europe/Berlin");
  expect(parseLocal("2027/1/9", "１９：３０")).toBe(Date.UTC(2027, 0, 9, 18, 30));
  expect(parseLocal("2027-07-09", "19:30")).toBe(Date.UTC(2027, 6, 9, 17, 30));
  expect(parseLocal("2027-02-31", "19:30")).toBeNull();
  expect(parseLocal("2027-03-28", "02:30")).toBeNull();
});

test("a change of currency reaches every price", () => {
  const priced = (currency, unit) => ({
    currency,
    buy_in: 50 * unit,
    fee: 5 * unit,
    guarantee: 900 * unit,
    bounty: { amount: 10 * unit },
    rebuy: { price: 40 * unit, fee: unit, chips: 500 },
    add_on: { price: 20 * unit, fee: 0, chips: 900 },
    reentry_price: { price: 30 * unit, chips: 500 },
    satellite: { kind: "value", amount: 300 * unit },
    payouts: { kind: "curve", curve: { paid_share: 1500, min_cash: 100 * unit } },
  });
  expect(inCurrency(priced("USD", 100), "JPY")).toEqual(priced("JPY", 1));
});

test("an offer that is turned on in play is still to be had", () => {
  const structure = ["level", "level", "break", "level", "level"].map((kind) => ({ kind }));
  const settings = { structure, late_registration_level: 1, rebuy: null };
  expect(firstOffer("add_on", settings)).toMatchObject({ after_level: 2, through_level: 2, through_break: true });
  expect(firstOffer("add_on", settings, 3)).toMatchObject({ after_level: 2, through_level: 3 });
  expect(firstOffer("rebuy", settings, 4)).toMatchObject({ after_level: 0, through_level: 4 });
});

test("places that win the same make one band", () => {
  expect(inBands([9, 4, 4, 4])).toEqual([
    { from: 1, to: 1, prize: 9 },
    { from: 2, to: 4, prize: 4 },
  ]);
});

test("a curve's first prize begins at a share that suits the field", () => {
  expect([24, 1000].map((entries) => firstCurve(50, 50 * entries).first_share)).toEqual([4500, 1800]);
});

test("a rebuy for a starting stack follows a designed one", () => {
  const settings = { starting_chips: 30000, rebuy: { chips: 30000 }, add_on: { chips: 7000 }, reentry_price: null };
  expect(withProposal(settings, { starting_chips: 5000 })).toMatchObject({
    rebuy: { chips: 5000 },
    add_on: { chips: 7000 },
    reentry_price: null,
  });
});

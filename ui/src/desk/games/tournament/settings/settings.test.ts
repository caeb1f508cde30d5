import { afterEach, expect, test, vi } from "vitest";
import { inCurrency } from "../../common/new/currency";
import { inBands } from "./prizeBands";
import { parseLocal } from "./localTime";

afterEach(() => vi.unstubAllEnvs());

test("a change of currency keeps the amounts that were typed", () => {
  const dollars = { currency: "USD", buy_in: 5000, rounding_unit: 500, payouts: { kind: "amounts", amounts: [20000] } };
  const yen = { currency: "JPY", buy_in: 50, rounding_unit: 5, payouts: { kind: "amounts", amounts: [200] } };
  expect(inCurrency(dollars, "JPY")).toEqual(yen);
  expect(inCurrency(yen, "USD")).toEqual(dollars);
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

test("places that win the same make one band", () => {
  expect(inBands([9, 4, 4, 4])).toEqual([
    { from: 1, to: 1, prize: 9 },
    { from: 2, to: 4, prize: 4 },
  ]);
});

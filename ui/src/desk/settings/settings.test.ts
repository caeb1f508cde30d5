import { afterEach, expect, test, vi } from "vitest";
import { inCurrency } from "./currency";
import { levelAfter } from "./levels";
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

import { expect, test } from "vitest";
import { turnAt } from "./turns";

const room = { paid_places: 0, placings: [], floor: { is_clock_only: false, bands: [], chip_leaders: [] } };
const contents = { room, sponsors: [7, 8], houseRules: "" };
const rotation = { pages: ["seats", "prizes", "standings", "sponsors", "house_rules"], seconds: 10 };

test("the clock begins each round, empty pages are passed over, and the sponsors take turns", () => {
  const shown = [0, 10, 20, 30, 40, 59].map((second) => turnAt(second * 1000, rotation, contents).turn);
  const sponsor = (picture) => ({ page: "sponsors", picture });
  expect(shown).toEqual([null, { page: "seats" }, sponsor(7), null, { page: "seats" }, sponsor(8)]);
});

test("with no pages the clock stays", () => {
  expect(turnAt(25_000, { pages: [], seconds: 10 }, contents)).toMatchObject({ turn: null, until: 30_000 });
});

import { expect, test } from "vitest";
import { makeLocale } from "./locale";

const en = makeLocale("en", "en-US");
const ja = makeLocale("ja", "ja-JP");

test("ordinals", () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 21, 22, 101, 111, 1003];
  expect(places.map(en.ordinal).join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 101st 111th 1,003rd");
  expect(ja.place({ place: 3, tied: true })).toBe("同率3位");
});

test("money is in minor units, and whole amounts go without decimals", () => {
  expect([en.money(120000, "USD"), en.money(1250, "USD"), en.money(3000, "POINTS")]).toEqual([
    "$1,200",
    "$12.50",
    "3,000",
  ]);
  expect(ja.money(24000, "JPY")).toBe("¥24,000");
});

test("a name that looks like a placeholder or a pattern stays text, and gains no direction marks", () => {
  const player = { id: 1, name: "{ $place } $& $1 سارة" };
  expect(en.t("record.out", { player, place: 7 })).toBe(`${player.name} out in 7th`);
});

test("the language decides the words and plurals, and the locale the figures", () => {
  const inGermany = makeLocale("en", "de-DE");
  expect([1, 1500].map((count) => inGermany.t("common.points", { count }))).toEqual(["1 point", "1.500 points"]);
  expect(inGermany.ordinal(1002)).toBe("1.002nd");
});

test("a date has the words of the language and the order of the region", () => {
  const date = (language, region) => makeLocale(language, region).dateAndTime(new Date(2027, 0, 9, 19).getTime());
  expect(date("en", "en-GB-u-nu-latn")).toBe("9 Jan 2027, 19:00");
  expect(date("ja", "fr-FR-u-nu-latn")).toBe("2027/01/09 19:00");
  expect(date("en", "ru-RU-u-nu-latn")).toContain("Jan");
});

test("an unknown key shows as itself", () => {
  for (const key of ["common.constructor", "nowhere.break", "break"]) expect(en.sayByKey(key)).toBe(key);
});

test("one of something has its own message", () => {
  expect([1, 2].map((count) => en.t("record.chips_counted", { count }))).toEqual([
    "One stack counted",
    "2 stacks counted",
  ]);
});

test("durations", () => {
  expect([45_000, 120_000, 100_000, 6_000_000].map(en.duration)).toEqual(["45 s", "2 min", "1 min 40 s", "1 h 40 min"]);
});

test("a table goes by its name if it has one", () => {
  const names: [number, string][] = [[2, "Feature"]];
  const [english, japanese] = [makeLocale("en", "en", names), makeLocale("ja", "ja", names)];
  const seats = [1, 2].map((table) => ({ table, seat: 5 }));
  expect([english.table(1000), english.table(2), en.table(2)]).toEqual(["Table 1000", "Feature", "Table 2"]);
  expect(seats.map(japanese.seat)).toEqual(["テーブル1・シート5", "Feature・シート5"]);
  expect(seats.map(english.shortSeat)).toEqual(["T1 · seat 5", "Feature · seat 5"]);
});

test("awards", () => {
  expect(en.award({ kind: "points", points: 1500 })).toBe("1,500 points");
  expect([en, ja].map(({ award }) => award({ kind: "tickets", tickets: 1 }))).toEqual(["1 ticket", "チケット1枚"]);
  expect(en.award({ kind: "text", text: "{count} hams" })).toBe("{count} hams");
});

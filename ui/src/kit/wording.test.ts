import { expect, test } from "vitest";
import { makeLocale } from "./locale";
import { describeFailure, tellStory } from "./wording";

const en = makeLocale("en", "en-US");
const player = { id: 1, name: "{ $amount }" };
const told = (...happenings) => tellStory({ happenings, cut_short: false }, en, "USD");
const described = (failure, player_name = null) => describeFailure({ failure, player_name }, en, "USD");

test("each kind of fact is worded as in an exported record", () => {
  const sentences = [
    [{ kind: "paid", player, amount: 123_450 }, "{ $amount } paid $1,234.50"],
    [{ kind: "multiplier_drawn", multiplier: 250 }, "The reel stopped on 2.5×"],
    [{ kind: "time_added", span: 90_000 }, "1 min 30 s added"],
    [{ kind: "settings_changed", settings: ["buy_in", "fee"] }, "Changed: Buy-in, Fee"],
    [
      { kind: "move_announced", player, seat: { table: 1200, seat: 3 }, reason: "balance" },
      "{ $amount } to move to Table 1200, seat 3 (Balancing)",
    ],
  ];
  for (const [happening, sentence] of sentences) expect(told(happening).headline).toBe(sentence);
});

test("everyone out in one hand is in the headline", () => {
  const out = { kind: "out_tied", player: { id: 1, name: "Aoi" }, place: 2 };
  expect(told(out, out, { kind: "paused" })).toEqual({
    headline: "Aoi out, tied 2nd · Aoi out, tied 2nd",
    detail: "Clock paused",
  });
});

test("a failure names its player, its setting and its line", () => {
  expect(described({ code: "playing_elsewhere", player: 7, tournament: "Friday", list_line: 1200 }, "Aoi")).toBe(
    "Line 1200: Aoi is still playing in Friday.",
  );
  expect(described({ code: "setting_out_of_range", setting: "max_players", min: 2, max: 25_000 })).toBe(
    "Player limit must be from 2 to 25,000.",
  );
});

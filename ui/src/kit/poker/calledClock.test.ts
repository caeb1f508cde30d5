import { expect, test } from "vitest";
import { stageOf } from "./calledClock";

test("25 seconds, a count of 5, and the hand is dead", () => {
  const call = { table: null, count_from: 25_000, until: 30_000, shown_until: 34_000 };
  const seen = [0, 24_999, 25_000, 29_999, 30_000].map((now) => Object.values(stageOf(call, now)).join(" "));
  expect(seen).toEqual(["thinking 25", "thinking 1", "count 5", "count 1", "dead 0"]);
});

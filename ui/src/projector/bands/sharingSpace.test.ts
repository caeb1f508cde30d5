import { expect, test } from "vitest";
import type { OfferView } from "../../bindings";
import { planBands } from "./sharingSpace";
import type { Planned } from "./sharingSpace";

const person = (id: number) => ({ id, name: "" });
const offer: OfferView = { sold: 0, chips: 1, cost: 1, period: { kind: "after_level", level: 2 } };
const called_clock = { table: null, count_from: 25, until: 30, shown_until: 34 };
const QUIET: Planned["floor"] = {
  is_clock_only: false,
  add_on_kinds: [],
  deal: null,
  called_clock: null,
  halted_tables: [],
  message: null,
  race_off: [],
  alternates: [],
  rebuys: null,
  add_ons: null,
};

function plan(floor: Partial<Planned["floor"]>, room: Partial<Planned> = {}, narrow = false) {
  const whole: Planned = { status: "running", pending_moves: 0, largest_stack: null, floor: { ...QUIET, ...floor } };
  return planBands({ ...whole, ...room }, false, narrow);
}

test("a night that uses nothing has no bands, and a closed offer takes no room", () => {
  const empty = { alerts: false, players: null, turns: [], message: null };
  expect(plan({})).toEqual(empty);
  expect(plan({ rebuys: { ...offer, period: { kind: "closed" } } })).toEqual(empty);
});

test("what is in no hurry takes turns, in smaller parts in a narrow pane", () => {
  const floor = { race_off: [25], alternates: [1, 2, 3].map(person), rebuys: offer, add_ons: offer };
  const kinds = (narrow: boolean) => plan(floor, {}, narrow).turns.map(({ kind }) => kind);
  expect(kinds(false)).toEqual(["race_off", "alternates", "offers"]);
  expect(kinds(true)).toEqual(["race_off", "alternates", "alternates", "offers", "offers"]);
});

test("moves never give way, and the message only to a called clock above them", () => {
  const floor = { message: "Pizza", rebuys: offer, halted_tables: [1] };
  expect(plan(floor, { pending_moves: 1 })).toEqual({ alerts: true, players: "moves", turns: [], message: "Pizza" });
  expect(plan({ ...floor, called_clock }, { pending_moves: 1 })).toMatchObject({ players: "moves", message: null });
  expect(plan({ ...floor, called_clock }).message).toBe("Pizza");
});

test("a tournament without names has no finalists", () => {
  const players = [false, true].map((is_clock_only) => plan({ is_clock_only }, { status: "heads_up" }).players);
  expect(players).toEqual(["heads_up", null]);
});

import { expect, test } from "vitest";
import type { EntryView, Tile } from "../../bindings";
import { GLORY_TIME, momentsAt } from "./moments";

const winner = (id: number, at: number) =>
  ({ person: { id, name: "" }, rank: id, state: "win", finished_at: at, risk: null }) as Tile;

test("winners have their moments in turn, and then never again", () => {
  const board = { tiles: [winner(2, 1000), winner(1, 0)], latest: null };
  const shown = [0, GLORY_TIME, 2 * GLORY_TIME].map((now) => momentsAt(board, now).glory?.tile.person.id);
  expect(shown).toEqual([1, 2, undefined]);
});

test("an answer is marked while it is new, and a correction is not", () => {
  const latest = { at: 0, answer: { verdict: "through" }, is_amended: false, void: null } as EntryView;
  expect(momentsAt({ tiles: [], latest }, 100).answer).toEqual({ verdict: "through" });
  expect(momentsAt({ tiles: [], latest }, 60_000).answer).toBeNull();
  expect(momentsAt({ tiles: [], latest: { ...latest, is_amended: true } }, 100).answer).toBeNull();
});

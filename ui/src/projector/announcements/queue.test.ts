import { expect, test } from "vitest";
import type { Announcement } from "../../bindings";
import { onAir, schedule } from "./queue";

const stays = (name: string, at: number): Announcement => ({
  at,
  headline: { kind: "stays", player: { id: 1, name } },
});
const [aoi, ben, cy] = [stays("Aoi", 1000), stays("Ben", 1000), stays("Cy", 60_000)];
const shown = (news: Announcement[], now: number) => onAir(schedule(news), now)?.headline;

test("news of one moment queues, and later news starts at its own time", () => {
  const slots = schedule([aoi, ben, cy]).map(({ from, until }) => [from, until]);
  expect(slots).toEqual([
    [1000, 7000],
    [7000, 13_000],
    [60_000, 66_000],
  ]);
});

test("each has its turn, and old news is not replayed", () => {
  const turns = [6999, 7000, 13_000].map((now) => shown([aoi, ben], now));
  expect(turns).toEqual([aoi.headline, ben.headline, undefined]);
});

test("an undone item gives its turn to the next", () => {
  expect(shown([ben], 2000)).toBe(ben.headline);
});

test("news is shown at once by a window whose time trails the core's", () => {
  expect(shown([aoi, cy], 59_950)).toBe(cy.headline);
});

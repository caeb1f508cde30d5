// A Sit & Go on a projector of the real app, from the lobby to the leaderboard.

import { afterAll, beforeAll, expect, test } from "vitest";
import { App } from "./harness/app";
import type { AppWindow } from "./harness/window";
import { faultsOf } from "./projector/faults";
import { expectSceneOn } from "./projector/scene";
import { project, setLanguageAndTheme, Tournament } from "./projector/tournament";

const NAMES = ["Maximiliana Featherstonehaugh-W", "寿限無".repeat(10), "Aoi", "Bo"];

const app = new App();
let projector: AppWindow;

beforeAll(async () => {
  await app.start();
  await app.desk.invoke("open_projector", { game: null });
  projector = await app.projector();
  await setLanguageAndTheme(app, "en", "dark");
});
afterAll(() => app.close());

const shown = (testId: string) => expect.poll(() => projector.texts(`[data-testid=${testId}]`));
const expectScene = (scene: string, ...words: string[]) => expectSceneOn(app, projector, scene, ...words);

test("a rated game is right and fits, from the lobby to the leaderboard", async () => {
  const time_bank = { enabled: true, base: 1, timeout_cost: 0, gain: 2, most: 15 };
  const game = await Tournament.sitAndGo(app, "Showpiece", 2000, { time_bank });
  await project(app, [game], false, true);
  await game.register(NAMES.slice(0, 3));
  await game.play({ op: "call_for_players" });
  await expectScene("waiting", "Rated", "1 MORE TO GO", "Host", "Open seat", "Rating 2,500", "Nobody has a rating yet");

  await project(app, [game]);
  await game.register(NAMES.slice(3));
  await game.play({ op: "spin" });
  await shown("reel").toHaveLength(1);
  expect(await projector.texts("[data-testid=multiplier], [data-testid=pool]")).toEqual([]);
  await projector.sees("JACKPOT", "[data-scene=roulette]");
  await shown("multiplier").toEqual(["20×"]);
  await projector.sees("¥1,200,000");
  await expect.poll(() => faultsOf(projector)).toEqual([]);

  await game.play({ op: "skip_reel" }, { op: "turn", seat: 2 });
  await shown("turn").toEqual([expect.stringContaining("Time bank")]);
  await expectScene("clock", "20×", "¥2,000,000", "First button");
  await shown("turn").toEqual(["FOLD"]);

  await game.playDownTo(1);
  await shown("placing").toEqual([
    `1st ${NAMES[0]} ¥1,200,000 +51 Rating 2,500 → 2,551`,
    `2nd ${NAMES[1]} ¥600,000 +17 Rating 2,500 → 2,517`,
    "3rd Aoi ¥200,000 −17 Rating 2,500 → 2,483",
    "4th Bo −51 Rating 2,500 → 2,449",
  ]);
  await project(app, [game], false, true);
  await setLanguageAndTheme(app, "ja", "light");
  await expectScene("leaderboard", "ランキング");
  await shown("rank").toEqual([
    `1 ${NAMES[0]} 2,551 +51`,
    `2 ${NAMES[1]} 2,517 +17`,
    "3 Aoi 2,483 −17",
    "4 Bo 2,449 −51",
  ]);
});

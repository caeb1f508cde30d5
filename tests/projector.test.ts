// A projector of the real app, with the most awkward data that the rules allow.

import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import type { Period } from "../ui/src/bindings";
import { App } from "./harness/app";
import type { AppWindow } from "./harness/window";
import { project, setLanguageAndTheme, Tournament } from "./projector/tournament";
import { expectSceneOn } from "./projector/scene";

const MARKUP = "<img src=x onerror=alert(1)><b>Bo</b>";
const LONGEST = "Wolfeschlegelsteinhausen Bergerdorff ".repeat(3).slice(0, 100);
const AWKWARD = [MARKUP, LONGEST, "Maximiliana Featherstonehaugh-W", "寿限無".repeat(10)];
const ANNOUNCEMENT = "[data-testid=announcement]";

const crowd = (count: number, name = "Player") => Array.from({ length: count }, (_, index) => `${name} ${index + 1}`);
const level = (small_blind: number): Period => ({
  kind: "level",
  minutes: 66,
  small_blind,
  big_blind: 2 * small_blind,
  ante: 2 * small_blind,
});

const app = new App();
let projector: AppWindow;

beforeAll(async () => {
  await app.start();
  await app.desk.invoke("open_projector", { game: (await Tournament.create(app, "First")).game });
  projector = await app.projector();
});
beforeEach(() => setLanguageAndTheme(app, "en", "dark"));
afterAll(() => app.close());

const shown = (testId: string) => expect.poll(() => projector.texts(`[data-testid=${testId}]`));

const expectScene = (scene: string, ...words: string[]) => expectSceneOn(app, projector, scene, ...words);

async function startedOnTheProjector(...names: string[]) {
  const tournaments = [];
  for (const [index, name] of names.entries()) {
    const tournament = await Tournament.create(app, name, { first_table: 200 + 10 * index + 100 * names.length });
    await tournament.register(crowd(12, name));
    await tournament.play({ op: "draw_seats" }, { op: "start" });
    tournaments.push(tournament);
  }
  await project(app, tournaments);
  await shown("players").toEqual(names.map(() => "12 / 12"));
  return tournaments;
}

test("every scene of a night is right and fits", async () => {
  const night = await Tournament.create(
    app,
    "The Annual Greater Metropolitan Charity Championship, ".repeat(2).slice(0, 99),
    {
      buy_in: 10_000_000_000,
      starting_chips: 1_000_000_000,
      max_players: 25_000,
      table_size: 10,
      first_table: 120,
      late_registration_level: 3,
      reentry_level: 3,
      start: { kind: "at_count", players: 25 },
      structure: [level(250_000), level(500_000), { kind: "break", minutes: 15 }, level(1_000_000)],
    },
  );
  await project(app, [night]);
  await expectScene("waiting", "Register at the desk", "25 more to go");
  await night.register([...AWKWARD, ...crowd(16)]);
  await expectScene("waiting", "5 more to go", "20 / 25,000", "¥200,000,000,000", MARKUP);
  expect(await projector.texts("[data-scene] :is(img, b)")).toEqual([]);

  await night.play({ op: "draw_seats" });
  await expectScene("seat_draw", "Find your seat", LONGEST);

  await night.play({ op: "start" }, { op: "go_to_period", period: 1 });
  await projector.sees("New blinds apply from the next hand", "[data-phase=fresh]");
  await night.countChips((index) => (index + 1) * 100_000_000);
  await expectScene("clock", "BB ante 1,000,000", "1,000 BB", "2,000,000,000", "Registration closes", "BREAK IN");
  await shown("level").toEqual(["LEVEL 2"]);
  await shown("blinds").toEqual(["500,000 / 1,000,000"]);
  await shown("time").toEqual([expect.stringMatching(/^1:0\d:\d\d$/)]);
  await shown("pool").toEqual(["¥200,000,000,000"]);

  await night.play({ op: "pause" });
  await expectScene("paused", "PAUSED", "Registration open through level 3", "Next 1,000,000 / 2,000,000");
  await project(app, [night], true);
  await expectScene("seat_draw", "PAUSED", "500,000 / 1,000,000");
  await project(app, [night]);

  await setLanguageAndTheme(app, "ja", "light");
  await night.play({ op: "resume" }, { op: "go_to_period", period: 2 });
  await expectScene("break", "休憩後のブラインド", "1,000,000 / 2,000,000");

  await night.play({ op: "go_to_period", period: 3 });
  await night.playDownTo(10);
  await shown("move").toHaveLength(10);
  await expectScene("clock", "テーブル移動", "10 / 20");
  expect(await projector.text()).not.toContain("休憩まで");
  await night.play({ op: "confirm_moves" });
  await shown("move").toEqual([]);
  await expectScene("final_table", ...AWKWARD);

  await setLanguageAndTheme(app, "en", "light");
  await night.playDownTo(4);
  const named = async (...names: string[]) =>
    (await night.stillIn()).filter(({ person }) => names.includes(person.name));
  await night.bust(...(await named(AWKWARD[2], AWKWARD[3])));
  await expectScene("final_table", "HEADS-UP", "2 / 20");
  await night.bust(...(await named(MARKUP)));
  await expectScene("podium", "20 entries");
  await shown("placing").toEqual([
    `CHAMPION ${LONGEST} 1st ¥90,000,000,000`,
    `${MARKUP} 2nd ¥50,000,000,000`,
    `${AWKWARD[2]} Tied 3rd ¥30,000,000,000`,
    `${AWKWARD[3]} Tied 3rd ¥30,000,000,000`,
  ]);

  await setLanguageAndTheme(app, "en", "dark");
  await night.undo();
  await night.play({ op: "cancel" });
  await expectScene("cancelled", "Tournament cancelled");
});

test("an elimination is seen beside the move it causes, and both are withdrawn by an undo", async () => {
  const [night] = await startedOnTheProjector("Undo");
  const entrants = await night.stillIn();
  const [first, second] = entrants.filter(({ standing }) => standing.seat?.table === entrants[0].standing.seat?.table);
  await night.bust(first, second);
  await projector.sees("Tied 11th", ANNOUNCEMENT);
  await shown("move").toEqual([expect.stringMatching(/^Undo \d+ Table \d+, seat \d+ Table \d+, seat \d+$/)]);

  await night.undo();
  // Read them all at once, so that the test cannot pass just because the announcement timed out later.
  let seen: string[] = [];
  await expect
    .poll(async () => (seen = await projector.texts(`[data-testid=players], [data-testid=move], ${ANNOUNCEMENT}`)))
    .toContain("12 / 12");
  expect(seen).toEqual(["12 / 12"]);
});

test("tournaments side by side keep their own announcements", async () => {
  const [, right] = await startedOnTheProjector("Left", "Right");
  await right.bust((await right.stillIn())[0]);
  await expect.poll(() => projector.texts(ANNOUNCEMENT)).toEqual(["ELIMINATED Right 1 12th"]);
  expect(await projector.text("[data-scene]:first-child")).not.toContain("Right");
  await expectScene("clock", "11 / 12");
});

test("a list too long for the projector turns its own pages", async () => {
  const large = await Tournament.create(app, "Large", { max_players: 200 });
  await large.register(crowd(150, "Guest"));
  await project(app, [large]);
  await projector.sees("Guest 1");
  await projector.sees("Page 2 of");
  await expect.poll(() => projector.texts("li")).not.toContain("Guest 1");
});

// An event with two flights, from the first entry to one result, with the app closed overnight.

import { expect, test } from "vitest";
import { Director, names, NEEDS, NOTICE } from "./harness/director";
import { project, Tournament } from "./projector/tournament";

const [A, B, C, D, E, F, G] = names(7);

async function bag(director: Director, counts: Record<string, number>) {
  const { desk } = director;
  await desk.click("Floor", "header");
  await desk.click("Bag the chips");
  for (const [name, count] of Object.entries(counts)) await desk.fill(name, String(count));
  await desk.click("Bag and end the day");
  await desk.sees("2 go through");
}

test(
  "two flights are bagged, and after a night Day 2 plays to one result and one balanced cash sheet",
  { timeout: 400_000 },
  async () => {
    const director = await Director.launch();
    const { app } = director;
    let { desk } = app;
    await director.create("Main Event", "1000", async () => {
      await desk.click("Players and tables");
      await desk.fill("Fewest players", "2");
    });
    await desk.click("Floor", "header");
    await desk.click("Flights");
    await desk.click("Add a flight", "dialog");
    await desk.sees("Day 1A", "dialog table");
    await desk.click("Add a flight", "dialog");
    await desk.click("Day 1A", "dialog");

    await desk.sees("Nobody has registered yet");
    await director.pasteList([A, B, C, D]);
    await desk.click("Start the clock");
    await desk.sees("Clock started", NOTICE);
    await director.bust(D);
    await director.bust(C);
    await bag(director, { [A]: 4000, [B]: 1900 });
    await desk.sees("The bags hold 100 fewer than were in play");

    await desk.click("Event");
    await desk.click("Day 1B");
    await desk.sees("Nobody has registered yet");
    await director.pasteList([D, E, F, G]);
    await desk.click("Start the clock");
    await desk.sees("Clock started", NOTICE);
    await desk.click("Event");
    await desk.sees("“Day 1B” is still in play");
    await desk.click("Day 1B");
    await director.bust(G);
    await director.bust(F);
    await bag(director, { [D]: 5000, [E]: 1000 });
    await desk.click("Event");
    await desk.sees("8 entries · 4 through");

    await app.kill();
    ({ desk } = await app.start());
    await desk.click("Projector");
    const wall = await app.projector();
    await wall.sees(`1 ${D} 5,000 2 ${A} 4,000`);
    await desk.click("Draw seats");
    await wall.sees("Main Event · Day 2");
    await desk.click("Start the clock");
    await desk.sees("4 / 8");
    await desk.sees("2,975");
    for (const name of [E, B, A]) await director.bust(name);
    await desk.sees(`${D} wins`, NOTICE);
    await desk.sees("¥", NEEDS);

    await desk.click("Cash");
    await desk.sees("Total in ¥8,000");
    await desk.sees("Prizes ¥8,000 Total out ¥8,000");
    await app.kill();
    const { view } = JSON.parse(app.cli(["run", "1"], [{ op: "view" }]));
    const places = Object.fromEntries(view.players.map(({ name, place }) => [name, place]));
    expect(places).toEqual({ [D]: 1, [A]: 2, [B]: 3, [E]: 4, [C]: 5, [F]: 5, [G]: 7 });
  },
);

test(
  "two tournaments side by side have their times at one height, whatever stands under them",
  { timeout: 120_000 },
  async () => {
    const { app, desk } = await Director.launch();
    const structure = [{ kind: "level" as const, minutes: 20, small_blind: 100, big_blind: 200 }];
    const games = [
      await Tournament.create(app, "With antes"),
      await Tournament.create(app, "Without", { structure, first_table: 9 }),
    ];
    for (const [index, game] of games.entries()) {
      await game.register(names(6).slice(3 * index, 3 * index + 3));
      await game.play({ op: "draw_seats" }, { op: "start" }, { op: "pause" });
    }
    await games[0].play({ op: "set_message", text: "The bar closes at eleven" });
    await desk.invoke("open_projector", { game: games[0].game });
    const wall = await app.projector();
    await project(app, games);
    await wall.sees("Without");
    await wall.untilIdle();
    const boxes = () =>
      wall.run(() =>
        [...document.querySelectorAll("[data-testid=time]")]
          .map((it) => it.getBoundingClientRect())
          .map(({ top, height }) => [top, height].map(Math.round).join()),
      );
    await expect.poll(async () => new Set(await boxes()).size, { timeout: 10_000 }).toBe(1);
    expect(await boxes()).toHaveLength(2);
  },
);

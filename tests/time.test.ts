// The clock in the built app, when the computer sleeps or the app is killed.

import { expect, test } from "vitest";
import { Director, NEEDS, NOTICE, names } from "./harness/director";
import { listen } from "./harness/sounds";

test("after a sleep the clock has run on, silently, and the gap can be given back", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  await director.run(names(6));
  await desk.run(listen);
  await director.setSecondsLeft(9);
  await desk.sees("taken off", NOTICE);
  await desk.run(() => (window.played.length = 0));
  await app.suspend(20_000);

  await desk.sees("while Gyoji was closed or asleep", NEEDS);
  await desk.sees("Level 2");
  expect(await desk.run(() => window.played)).toEqual([]);
  await desk.click("Give it back");
  await desk.sees("given back", NOTICE);
  await desk.sees("Level 1");
});

test("a new level sounds once, with two windows open", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  await director.run(names(6));
  await desk.click("Projector");
  const projector = await app.projector();
  for (const window of [projector, desk]) await window.run(listen);
  await desk.click("Preferences");
  await desk.click("New level");
  await expect.poll(() => desk.run(() => window.played.length)).toBeGreaterThan(0);
  const tune = await desk.run(() => window.played.splice(0));
  await desk.press("Escape");

  await director.setSecondsLeft(3);
  await desk.sees("taken off", NOTICE);
  await desk.sees("Level 2", "[aria-label=Clock]");
  // Long enough into the level for a second sound to have come.
  await expect.poll(() => director.secondsLeft()).toBeLessThan(8 * 60 - 4);
  expect(await desk.run(() => window.played)).toEqual(tune);
  expect(await projector.run(() => window.played)).toEqual([]);
});

test("a scheduled start fires by itself, and undoing it switches to a start by hand", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.create("Friday", "1000");
  await director.pasteList(names(6));
  const settings = {
    ...(await desk.invoke("settings", { game: 1 })),
    start: { kind: "at_time", at: Date.now() + 3000 },
  };
  await desk.invoke("play", {
    game: 1,
    command: { op: "change_settings", settings },
    despiteOtherGames: false,
  });

  await desk.click("Undo: Started automatically");
  await desk.sees("Registering", "header");
  await desk.click("Settings");
  await desk.sees("Start By hand", "summary");
});

test("a paused clock stays paused after a kill, and a second program is kept out", async () => {
  const director = await Director.launch();
  const { app } = director;
  await director.run(names(6));
  await app.desk.click("−1m");
  await app.desk.click("Pause");
  await app.desk.control("Resume");
  const left = await director.secondsLeft();
  expect(() => app.cli(["players", "list"])).toThrow(/data_in_use/);

  await app.kill();
  const { view } = JSON.parse(app.cli(["run", "1"], [{ op: "view" }]));
  expect(Math.ceil(view.clock.remaining_ms / 1000)).toBe(left);
  await app.start();
  await app.desk.control("Resume");
  expect(await director.secondsLeft()).toBe(left);
});

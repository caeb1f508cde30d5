// The club's data in the built app: a damaged game, erasing someone, and a stick that stays away.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playLongNight, zeroPage } from "./damage";
import { App, BINARIES } from "./harness/app";
import { Director, NOTICE } from "./harness/director";

const ALERTS = "aside[aria-label=Backups]";

function closedApp() {
  const app = new App();
  onTestFinished(() => app.close());
  return app;
}

const filesWith = (text: string, folder: string) =>
  spawnSync("grep", ["--recursive", "--files-with-matches", text, folder], { encoding: "utf8" }).stdout;

test("a game that cannot be read is reported at the start, and recovered by itself", async () => {
  const app = closedApp();
  playLongNight(app, "Friday");
  app.cli(["players", "add", "Newcomer"]);
  zeroPage(app, "registration");
  const { desk } = await app.start();
  await desk.sees("A game cannot be read", "dialog");
  await desk.click("Close");
  await desk.sees("A game cannot be read", ALERTS);
  await desk.click("Recover Friday");
  await desk.sees("Friday is recovered in full", NOTICE);
  await desk.sees("Guest 1", "article");
  await desk.click("Backups");
  await desk.sees("After a restore 151", "tbody tr:first-child");
  expect(await desk.texts("tbody tr:nth-child(2)")).toEqual([expect.stringContaining("A game is damaged")]);
});

test("a game is recovered from data that does not open, and nothing since the backup is lost", async () => {
  const app = closedApp();
  playLongNight(app, "Friday");
  app.cli(["players", "add", "Newcomer"]);
  zeroPage(app, "finish");
  const { desk } = await app.start();
  await desk.sees("The newest good backup");
  await desk.click("Recover Friday");
  await desk.sees("Friday is recovered in full", NOTICE);
  expect(await desk.invoke("members", { query: "Newcomer", slice: { offset: 0, limit: 1 } })).toMatchObject({
    total: 1,
  });
});

test("someone who is erased leaves every file, also on a stick that comes back later", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  const [stick, pocket] = [join(app.folder, "stick"), join(app.folder, "pocket")];
  mkdirSync(stick);
  await desk.invoke("set_second_folder", { folder: stick });
  await director.run(["Zenobia Quill", "Aoi", "Ben", "Carmen", "Dmitri", "Elena"]);
  await desk.invoke("print", {
    subject: { kind: "game", game: 1, sheet: "seating_by_name" },
    ...{ language: "en", paper: "a4", destination: "viewer" },
  });
  await desk.click("Home");
  await desk.click("Backups");
  await desk.sees("Game started", "tbody tr:first-child");
  await desk.sees("Up to date");
  renameSync(stick, pocket);

  await desk.click("Home");
  await desk.click("Players");
  await desk.click("Zenobia Quill");
  await desk.click("Erase…");
  await desk.click("Erase for good");
  await desk.sees("A second folder is not connected", NOTICE);
  expect([filesWith("Zenobia", app.data), readdirSync(join(app.data, "sheets"))]).toEqual(["", []]);
  expect(filesWith("Zenobia", pocket)).not.toBe("");
  await desk.click("Back to the players");
  await desk.click("Home");
  await desk.sees("still holds someone who was erased", ALERTS);

  renameSync(pocket, stick);
  await expect.poll(() => filesWith("Zenobia", app.folder)).toBe("");
  await expect.poll(() => desk.text(ALERTS)).toBe("");

  // A week and more without the stick.
  renameSync(stick, pocket);
  await desk.click("Backups");
  await desk.sees("Not connected");
  writeFileSync(join(app.data, "backups/second-folder-copied.json"), String(Date.UTC(2020, 5, 15)));
  await desk.click("Back up now");
  await desk.click("Home");
  await desk.sees("has no backup newer than", ALERTS);

  // Once the desk is closed, the one file holds the whole club.
  await desk.invoke("rename_game", { game: 1, name: "Saturday" });
  await app.closeWindow("Gyoji");
  app.untilClosed();
  const log = join(app.data, "gyoji.sqlite-wal");
  expect(existsSync(log) ? statSync(log).size : 0).toBe(0);
});

test("with no display the app says so", () => {
  const env = { ...closedApp().env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  const { status, stderr } = spawnSync(join(BINARIES, "gyoji"), { env, encoding: "utf8" });
  expect(stderr).toMatch(/^Gyoji cannot start: there is no display/m);
  expect([status, stderr.includes("panicked")]).toEqual([1, false]);
});

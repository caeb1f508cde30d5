// One night in the built app, through all that can go wrong around it.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BINARIES } from "./harness/app";
import { Director } from "./harness/director";

const AWKWARD = ["<img src=x onerror=alert(1)>", "Bobby'); DROP TABLE record;--", "../../etc/passwd", "{player}"];

test("a night goes on through a failed write, lost windows, a second copy and damaged preferences", async () => {
  // Past a limit on the size of files, a write then fails instead of killing.
  const director = await Director.arrive({ through: ["env", "--ignore-signal=XFSZ"] });
  const { app } = director;
  const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", `${app.process}`, `--fsize=${bytes}:`]);
  await director.run([...AWKWARD, "Aoi", "Ben"], "../<b>Friday</b>");
  await app.desk.click("Projector");
  let room = await app.projector();
  for (const window of [room, app.desk]) for (const name of AWKWARD) await window.sees(name);
  await app.desk.invoke("print", {
    subject: { kind: "game", game: 1, sheet: "seating_by_name" },
    ...{ language: "en", paper: "a4", destination: "viewer" },
  });
  expect((await director.readSheet()).filter((line) => AWKWARD.some((name) => line.includes(name)))).toHaveLength(4);
  expect(readdirSync(join(app.data, "sheets"))).toHaveLength(1);

  await director.open("Aoi");
  limitFiles(10_000);
  await app.desk.press("Enter");
  await app.desk.sees("nothing was changed", "[role=alert]");
  limitFiles("unlimited");
  await room.sees("6 / 6");
  await director.bust("Aoi");
  expect(readFileSync(join(app.data, "logs/gyoji.log"), "utf8")).toMatch(/started on linux[^]*StorageFailed/);

  // A fault in a page: the projector mends itself, and the desk offers to.
  await room.run(() => {
    document.createElement = () => ({});
  });
  await director.bust("Ben");
  await expect.poll(() => room.run(() => document.createElement("p").tagName)).toBe("P");
  await room.sees("4 / 6");
  await app.desk.run(() => {
    const { createElement } = document;
    document.createElement = (tag) => (tag === "table" ? {} : createElement.call(document, tag));
  });
  await app.desk.click("Results");
  await app.desk.click("Try again");
  await app.desk.sees("Undo: Ben out in 5th");
  expect(readFileSync(join(app.data, "logs/gyoji.log"), "utf8")).toMatch(/projector-1: TypeError[^]*desk: TypeError/);

  execFileSync(join(BINARIES, "gyoji"), { env: { ...app.env, ...app.bus }, timeout: 60_000, stdio: "ignore" });
  await app.closeWindow("Gyoji 1");
  await app.projectors(0);
  await app.desk.click("Projector");
  await app.projector();
  const projector = { id: 1, games: [1], monitor: "Unplugged", shows_seats: false, shows_leaderboard: false };
  await app.desk.invoke("set_projector", { projector });

  const left = await director.secondsLeft();
  await app.closeWindow("Gyoji");
  app.untilClosed();
  await app.kill();
  await app.start();
  room = await app.projector();
  await room.sees("4 / 6");
  expect(await room.run(() => screenX >= 0 && screenX + outerWidth <= screen.width)).toBe(true);
  await expect.poll(() => director.secondsLeft()).toBeLessThan(left);

  await app.kill();
  writeFileSync(join(app.data, "preferences.json"), '{"stage": {"game": 1, "proj');
  writeFileSync(join(app.data, "last-seen.json"), Buffer.alloc(300));
  await app.start();
  await app.desk.click("../<b>Friday</b>");
  await app.desk.sees("Undo: Ben out in 5th");
  await app.desk.click("Preferences");
  await app.desk.click("Show the log");
  await expect.poll(() => readFileSync(join(app.folder, "viewed"), "utf8")).toContain(join(app.data, "logs"));
});

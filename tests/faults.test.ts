// One night in the built app, through all that can go wrong around it.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { BINARIES } from "./harness/app";
import { Director, names } from "./harness/director";
import { launch, until } from "./harness/processes";

const AWKWARD = ["<img src=x onerror=alert(1)>", "Bobby'); DROP TABLE record;--", "../../etc/passwd", "{ $who }"];

test("a night goes on through a failed write, lost windows, a second copy and damaged preferences", async () => {
  // With this signal ignored, a write past the limit on file size fails instead of killing the app.
  const director = await Director.launch({ through: ["env", "--ignore-signal=XFSZ"] });
  const { app } = director;
  const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", `${app.process}`, `--fsize=${bytes}:`]);
  await director.run([...AWKWARD, "Aoi", "Ben"], "../<b>Friday</b>");
  await app.desk.click("Projector");
  let projector = await app.projector();
  for (const window of [projector, app.desk]) for (const name of AWKWARD) await window.sees(name);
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
  await projector.sees("6 / 6");
  await director.bust("Aoi");
  expect(readFileSync(join(app.data, "logs/gyoji.log"), "utf8")).toMatch(/started on linux[^]*StorageFailed/);

  // A fault in a page: the projector reloads itself, and the desk offers to reload.
  await projector.run(() => {
    document.createElement = () => ({});
  });
  await director.bust("Ben");
  await expect.poll(() => projector.run(() => document.createElement("p").tagName)).toBe("P");
  await projector.sees("4 / 6");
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
  const unplugged = { id: 1, games: [1], monitor: "Unplugged", shows_seats: false, shows_leaderboard: false };
  await app.desk.invoke("set_projector", { projector: unplugged });

  const left = await director.secondsLeft();
  await app.closeWindow("Gyoji");
  app.untilClosed();
  await app.kill();
  await app.start();
  projector = await app.projector();
  await projector.sees("4 / 6");
  expect(await projector.run(() => screenX >= 0 && screenX + outerWidth <= screen.width)).toBe(true);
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

test("the projector keeps counting while the desk's page spins", async () => {
  const director = await Director.launch();
  const { app } = director;
  await director.run(names(6));
  await app.desk.click("Projector");
  await app.projector();
  await app.desk.run(() => {
    setTimeout(() => {
      for (;;);
    }, 1000);
  });
  await sleep(1000);
  await untilItKeepsChanging(app, "Gyoji 1");
});

test("the desk and the projector come back by themselves when the processes that draw them are killed", async () => {
  const director = await Director.launch();
  const { app } = director;
  await director.run(names(6));
  await app.desk.click("Projector");
  await app.projector();
  await app.kill();

  // Start it without a WebDriver, whose session would end when the page dies.
  const { child, stop } = launch("dbus-run-session", ["--", join(BINARIES, "gyoji")], {
    ...app.env,
    TAURI_WEBVIEW_AUTOMATION: "false",
  });
  onTestFinished(() => stop("SIGKILL"));
  const bothTick = async () => {
    for (const title of ["Gyoji 1", "Gyoji"]) await untilItKeepsChanging(app, title);
  };
  await bothTick();
  execFileSync("pkill", ["-KILL", "--pgroup", `${child.pid}`, "WebKitWebProces"]);
  await expect
    .poll(() =>
      readFileSync(join(app.data, "logs/gyoji.log"), "utf8")
        .match(/\S+(?= lost its page)/g)
        ?.sort(),
    )
    .toEqual(["desk", "projector-1"]);
  await bothTick();
});

/** Waits until the window has looked different several times, which only a running clock causes. */
async function untilItKeepsChanging(app, title) {
  const xdotool = (...args) => execFileSync("xdotool", args, { env: app.env, encoding: "utf8", stdio: "pipe" }).trim();
  const looks = new Set();
  await until(`${title} to tick`, async () => {
    const window = xdotool("search", "--onlyvisible", "--name", `^${title}$`);
    xdotool("windowraise", window);
    await sleep(500);
    const picture = execFileSync("xwd", ["-silent", "-id", window], { env: app.env, maxBuffer: 2 ** 26 });
    return looks.add(createHash("md5").update(picture).digest("hex")).size > 5;
  });
}

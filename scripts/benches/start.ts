// From starting the program to a desk that can be used, with an empty club and with ten years of one.

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, BINARIES } from "../../tests/harness/app";
import { until } from "../../tests/harness/processes";
import { median, printTable } from "./shared";

const [PLAYERS, TOURNAMENTS, FIELD] = [5000, 2000, 24];
const STARTS = 15;
/** A club with ten years of games. It takes minutes to make, so it is cached beside the binaries. */
const TEN_YEARS = join(BINARIES, "ten-years");

function playTenYears(app: App) {
  const names = Array.from({ length: PLAYERS }, (_, index) => `${index % 2 ? "Player" : "選手"} ${index + 1}`);
  app.cli(["players", "add", ...names]);
  for (let id = 1; id <= TOURNAMENTS; id++) {
    app.cli(["new", "mtt", `Night ${id}`, "--settings", '{"buy_in":1000}']);
    const field = Array.from({ length: FIELD }, (_, seat) => ({ player: ((id * 7 + seat * 199) % PLAYERS) + 1 }));
    const exits = field.slice(1).flatMap((out) => [{ op: "confirm_moves" }, { op: "eliminate", players: [out] }]);
    app.cli(["run", `${id}`], [...field.map((player) => ({ op: "register", ...player })), { op: "start" }, ...exits]);
  }
  cpSync(app.data, TEN_YEARS, { recursive: true });
}

async function timeStart(app: App) {
  const [starter, started] = [join(app.folder, "bin/start"), join(app.folder, "started")];
  writeFileSync(starter, `#!/bin/sh\ndate +%s%3N > "${started}"\nexec "${BINARIES}/gyoji"\n`, { mode: 0o755 });
  await app.start(starter);
  const marked = () => performance.timeOrigin + performance.getEntriesByName("usable")[0].startTime;
  const usable = await until("the home screen", () => app.desk.run(marked));
  await app.kill();
  return usable - Number(readFileSync(started, "utf8"));
}

const clubs = ["None", "Ten years"].map((name) => ({ name, app: new App(), times: [] as number[] }));
if (existsSync(TEN_YEARS)) cpSync(TEN_YEARS, clubs[1].app.data, { recursive: true });
else playTenYears(clubs[1].app);
// The first start of each fills the system's caches.
for (const { app } of clubs) await timeStart(app);
for (let start = 0; start < STARTS; start++) for (const { app, times } of clubs) times.push(await timeStart(app));
printTable(
  ["Club", "Median, ms", "Against the first"],
  clubs.map(({ name, times }) => [name, median(times).toFixed(0), median(times) / median(clubs[0].times)]),
);
for (const { app } of clubs) await app.close();

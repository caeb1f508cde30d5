// A club's first weeks, and its move to another computer.

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Director, NOTICE } from "./harness/director";

const LIST =
  "Members 2027;;\r\n\r\nCLUB;NAME;READING\r\n東雲;山﨑 蓮;やまさき れん\r\n;=1+1;\r\nMalmö;Åsa Nyström;\r\n";
const EVERYTHING = { offset: 0, limit: 100 };

async function readSeason(desk) {
  await desk.click("Seasons");
  await desk.sees("Åsa", "[aria-label=Standings]");
  return desk.texts("table[aria-label=Standings] tbody tr");
}

/** Every list of the club and of its two nights. */
async function contents(desk) {
  const asked = [
    ["members", { query: "" }],
    ["past_games", {}],
    ...[1, 2].flatMap((game) => ["record", "ledger", "entrants"].map((list) => [list, { game, order: "place" }])),
  ];
  const lists = [];
  for (const [list, args] of asked) lists.push(await desk.invoke(list, { ...args, slice: EVERYTHING }));
  return lists;
}

test("a list is imported, two nights make a season, and a backup brings it all to an empty folder", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  const [list, backup] = [join(app.folder, "members.csv"), join(app.folder, "club.gyoji")];

  writeFileSync(list, `\ufeff${LIST}`, "utf16le");
  await desk.click("Players");
  await desk.click("Import");
  await desk.click("Choose a file");
  await app.answerFileDialog(list);
  await desk.click("Add 3 players");
  await desk.sees("3 players added", NOTICE);
  await desk.click("Home");

  await desk.click("Seasons");
  await desk.click("New season");
  await desk.fill("Name", "Spring");
  await desk.click("Tournaments");
  await desk.click("Create season");
  await desk.sees("No results yet");
  await desk.click("Home");

  for (const [night, goingOut] of [
    ["First night", ["=1+1", "山﨑 蓮"]],
    ["Second night", ["Åsa Nyström", "=1+1"]],
  ]) {
    await director.create(night, "1000", async () => {
      await desk.click("Players and tables");
      await desk.fill("Fewest players", "3");
    });
    for (const [typed, name] of Object.entries({ ヤマサキ: "山﨑 蓮", asa: "Åsa Nyström", "=1": "=1+1" })) {
      await director.enter(typed);
      await desk.sees(`${name} registered`, NOTICE);
    }
    await desk.click("Start the clock");
    await desk.sees("Clock started", NOTICE);
    for (const name of goingOut) await director.bust(name);
    await desk.click("Home");
  }

  // 25, 18 and 15 points a night.
  const season = await readSeason(desk);
  expect(season).toEqual([
    "1 ▲1 山﨑 蓮 43 2 1 ¥3,000 18 25",
    "2 ▼1 Åsa Nyström 40 2 1 ¥2,000 25 15",
    "3 – =1+1 33 2 0 ¥1,000 15 18",
  ]);
  const before = await contents(desk);
  await desk.click("Home");
  await desk.click("Backups");
  await desk.sees("Second night", "table");
  await desk.click("Save club file");
  await app.answerFileDialog(backup);
  await desk.sees("The whole club was saved", NOTICE);

  await app.kill();
  rmSync(app.data, { recursive: true });
  await app.start();
  await app.desk.click("Bring your club");
  await app.answerFileDialog(backup);
  // The notice comes after the desk has reloaded, which would cut a request short.
  await app.desk.sees("The club now has", NOTICE);
  await app.desk.sees("Second night");
  expect(await contents(app.desk)).toEqual(before);
  expect(await readSeason(app.desk)).toEqual(season);
});

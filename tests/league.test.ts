// A league moves in: its saves, its formula, and one more night by its own money rules.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import type { Pot } from "../ui/src/bindings";
import { Director, NOTICE } from "./harness/director";
import { writeSave } from "./harness/saves";
import { Tournament } from "./projector/tournament";

const NAMES = ["Ada", "Bruno", "Cleo", "Dmitri"];

test(
  "imported saves, a formula and one more night give the right table on the wall and on paper",
  { timeout: 400_000 },
  async () => {
    const director = await Director.launch();
    const { app, desk } = director;
    const folder = join(app.folder, "saves");
    mkdirSync(folder);
    writeSave(join(folder, "1.tdt"), { title: "Week 1", league: "Harbour", week: 0, names: NAMES });
    writeSave(join(folder, "2.tdt"), { title: "Week 2", league: "Harbour", week: 1, names: ["Cleo", "Ada", "Bruno"] });
    writeFileSync(join(folder, "3.tdt"), "{V: ");

    await desk.sees("Welcome to Gyoji");
    await desk.untilIdle();
    await desk.run((path) => dispatchEvent(new CustomEvent("files-dropped", { detail: [path] })), folder);
    await desk.sees("3.tdt The save is cut short", "dialog");
    await desk.sees("2 new nights · 1 refused · 4 new players", "dialog");
    await desk.click("Import 2 nights");
    await desk.sees("2 nights imported", NOTICE);

    await desk.click("Seasons");
    await desk.click("Settings");
    await desk.click("Tournaments");
    await desk.click("Own formula");
    await desk.fill("Formula", "players - plcae");
    await desk.sees("plcae", "mark");
    await desk.fill("Formula", "10 * (players - place) + knockouts / 2");
    await desk.click("Standings");
    await desk.sees("41");
    await desk.click("Home");

    await desk.click("New tournament");
    await desk.fill("Name", "Week 3");
    await desk.fill("Buy-in", "20");
    await desk.click("Fee and bounty");
    await desk.click("On", "details > div > div > [role=group]");
    await desk.click("Add a deduction");
    await desk.fill("Percent", "10");
    await desk.choose("Goes to", "1");
    await desk.click("Rebuys and add-ons");
    await desk.click("Add a dealer’s add-on");
    await desk.sees("Dealer’s add-on $2");
    await desk.click("Create and register players");
    await director.pasteList(NAMES);
    await desk.click("Start the clock");
    await desk.sees("Clock started", NOTICE);
    await director.open("Ada");
    await desk.press("6");
    await desk.sees("Ada took an add-on", NOTICE);
    for (const name of ["Ada", "Cleo", "Bruno"]) {
      await director.open(name);
      await desk.press("Enter");
      await desk.click("Dmitri");
      await desk.sees(`Dmitri knocked out ${name}`, NOTICE);
    }
    await desk.click("Cash");
    await desk.sees("Prizes $72 Deduction 1 $8 Dealer’s add-on, for the staff $2 Total out $82");

    await desk.click("Home");
    await desk.click("Seasons");
    await desk.sees("Season’s pot $8 left");
    await desk.click("Projector");
    const wall = await app.projector();
    // Rank, name, games, wins, knockouts, winnings and points.
    const table = [
      "1 Ada 3 1 2 $74 41.00",
      "1 Cleo 3 1 2 $42 41.00",
      "3 Bruno 3 0 1 $49 40.50",
      "4 Dmitri 2 1 3 $47 31.50",
    ];
    await expect
      .poll(async () => (await wall.texts("[data-testid=rank]")).map((row) => row.replace(/ \S+$/, "")))
      .toEqual(table);
    await desk.invoke("print", {
      subject: { kind: "season", season: 1 },
      language: "en",
      paper: "a4",
      destination: "viewer",
    });
    const sheet = await director.readSheet();
    // Between the winnings and the points it has the last game's points, and after the rank how that has moved.
    const printed = sheet
      .filter((line) => line.includes("$"))
      .map((line) => line.replace(/^(\d) \S+/, "$1").replace(/ \S+( \S+)$/, "$1"));
    expect(printed).toEqual(table);
    expect(sheet.join(" ")).toContain("10 * (players - place) + knockouts / 2");
  },
);

test("a structure is pasted from a spreadsheet, and its grid is worked by the arrow keys", async () => {
  const { desk } = await Director.launch();
  await desk.click("New tournament");
  await desk.click("Blind structure");
  await desk.click("Level 1: Small blind");
  await desk.run(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "SB\tBB\tMinutes\n25\t50\t15\nBreak\t\t5\n50\t100\t15\n");
    document.activeElement!.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await desk.sees("25 / 50 · 50 / 100", "dialog");
  await desk.click("Use these");

  await desk.fill("Level 1: Small blind", "20");
  await desk.press("Enter");
  await desk.type("40");
  await desk.press("ArrowRight");
  await desk.type("80");
  await desk.press("ArrowUp");
  await desk.type("40");
  const cells = () =>
    desk.run(() => [...document.querySelectorAll<HTMLInputElement>("table input")].map((it) => it.value).join(" "));
  await expect.poll(cells).toBe("20 40 0 15 5 40 80 0 15");
});

test("in a game's settings, Enter in a grid applies once, and a retyped amount still comes from the pot", async () => {
  const { app, desk } = await Director.launch();
  const season = await desk.invoke<number>("create_season", {
    name: "Spring",
    takes: { mtt: false, sng: false, quiz: false },
  });
  const first = await Tournament.create(app, "First", {
    deductions: [{ name: "Pot", basis: { kind: "sum", amount: 500 }, season }],
  });
  await first.register(NAMES);
  await first.play({ op: "start" });
  await first.playDownTo(1);
  const final = await Tournament.create(app, "Final");
  await desk.invoke("show_game", { game: final.game });
  await desk.click("Settings");
  await desk.click("Prizes", "summary");
  await desk.choose("Added from", `${season}`);
  await desk.sees("Added money ¥500");
  await desk.fill("Added money", "5");
  await desk.press("Backspace");
  await desk.type("300");
  await desk.press("Enter");
  const pot = async () => (await desk.invoke<Pot[]>("season_pot", { season, without: null }))[0].left;
  await expect.poll(pot).toBe(200);

  await desk.click("Blind structure");
  await desk.fill("Level 1: Minutes", "7");
  await desk.press("Enter");
  await desk.sees("Changed: Blind structure", NOTICE);
  await desk.untilIdle();
  expect(await desk.text(NOTICE)).toContain("Changed: Blind structure");
});

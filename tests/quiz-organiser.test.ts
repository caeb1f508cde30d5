// What an organiser changes by hand in a contest, and what a circle brings along from Score Watcher.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Director, NOTICE } from "./harness/director";
import { scores, TILES } from "./harness/quiz-round";

const MARKS = [
  "Name\tScore\tTie-break\tTie-break 2",
  "Ada\t30\t5\t9",
  "Bruno\t30\t5\t2",
  "Cleo\t20",
  "Dmitri\t15",
  "Emi\t10",
  "Femi\t5",
];

test("tie-breaks, a move to another group, a change by hand and the order of ties reach the export", async () => {
  const { app, desk } = await Director.launch();
  await desk.click("Buzzer quiz");
  await desk.click("More formats");
  await desk.click("Paper", "[aria-label=Template]");
  await desk.fill("Name", "Open");
  await desk.click("Qualifiers and limits");
  await desk.fill("Qualifiers", "6");
  await desk.click("Rule", "summary");
  await desk.click("Add a tie-break");
  await desk.choose("Tie-break 2", "lower");
  await desk.click("Create and");
  await desk.click("Paste scores");
  await desk.type(MARKS.join("\n"));
  await desk.choose("Tie-break", "higher");
  await desk.click("Enter the scores");
  await desk.click("End round");

  await desk.click("Next round");
  await desk.choose("Rules", "counter");
  await desk.fill("Groups", "2");
  await desk.click("Create round");
  await desk.sees("Round 2 A", "h1");
  await desk.click("Emi", TILES);
  await desk.choose("Group", "3");
  await desk.click("Done");
  await expect.poll(() => desk.texts(TILES)).toHaveLength(2);

  await desk.click("Settings", "nav");
  await desk.click("Order of ties");
  await desk.choose("Step 2", "paper_rank");
  await desk.sees("Changed", NOTICE);
  await desk.click("Start the round");
  await desk.click("Scores", "nav");
  await desk.click("Bruno", TILES);
  await desk.fill("Points to add", "-1");
  await desk.click("Done");
  await desk.click("Dmitri", TILES);
  await desk.fill("Points to add", "-1");
  await desk.click("Done");
  await expect.poll(async () => (await scores(desk)).map((score) => score.split(" ")[0])).toEqual(["−1pt", "−1pt"]);
  await desk.click("End round");

  const exported = join(app.folder, "contest.csv");
  await desk.click("Contest", "nav");
  await desk.click("Export…");
  await desk.click("Save file…");
  await app.answerFileDialog(exported);
  await desk.sees("Exported", NOTICE);
  const rows = readFileSync(exported, "utf8").trim().split("\r\n");
  expect(rows.slice(7).map((row) => row.split(",").slice(0, 7).join())).toEqual([
    "Round 2 A,1,Bruno,,1,Yes,-1",
    "Round 2 A,2,Dmitri,,4,,-1",
    "Round 2 B,,Ada,,2,,0",
    "Round 2 B,,Cleo,,3,,0",
    "Round 2 B,,Femi,,6,,0",
    "Round 2 B,,Emi,,5,,0",
  ]);
});

test("a Score Watcher profile that is dropped on the desk is previewed, and imported once", async () => {
  const { app, desk } = await Director.launch();
  const players = ["Ada", "Bruno"].map((name) => ({ id: name, name, belong: "Northgate" }));
  const log = (player_id: string, second: number) => {
    return { game_id: "g", player_id, variant: "correct", timestamp: `2025-04-05T13:00:0${second}+09:00` };
  };
  const profile = {
    players,
    quizes: [{ n: 1, q: "Who referees a sumo bout?", a: "The gyoji", set_name: "April" }],
    games: [{ id: "g", name: "April practice", rule: "nomx", win_point: 2, players }],
    logs: ["Bruno", "Ada", "Bruno"].map(log),
  };
  const path = join(app.folder, "circle.json");
  writeFileSync(path, JSON.stringify(profile));
  const drop = () => desk.run((path) => dispatchEvent(new CustomEvent("files-dropped", { detail: [path] })), path);

  await desk.sees("Welcome to Gyoji");
  await desk.untilIdle();
  await drop();
  await desk.sees("One new night · 2 new players · one new question set", "dialog");
  await desk.click("Import one night");
  await desk.sees("One night imported", NOTICE);
  await drop();
  await desk.sees("1 already there", "dialog");
  await desk.press("Escape");
  await desk.click("April practice");
  await desk.sees("Bruno 1st 2○", "main");
});

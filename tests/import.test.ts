// Lists that need a question, answered in the desk's preview.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Director, NOTICE } from "./harness/director";

const ALERT = "dialog [role=alert]";
const PREVIEW = "dialog table";

async function drop({ app, desk }: Director, name: string, contents: string | Buffer) {
  const path = join(app.folder, name);
  writeFileSync(path, contents);
  await desk.run((path) => dispatchEvent(new CustomEvent("files-dropped", { detail: [path] })), path);
  await desk.sees(name, "dialog");
}

async function members({ desk }: Director) {
  const { rows } = await desk.invoke("members", { query: "", slice: { offset: 0, limit: 100 } });
  return rows.map(({ details }) => `${details.name}|${details.affiliation}`);
}

test("each question about a list is asked in turn, and nobody is added until all are answered", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await desk.click("Players");
  const list = "Name,Club,Email\nJo Lee,North,a@example.com\nJo Lee,North,b@example.com\n\nTotal,2,\n";
  await drop(director, "entries.csv", list);
  await desk.sees("From line 5, which begins “Total”", ALERT);
  expect(await desk.texts("dialog footer button:enabled")).toEqual([]);
  await desk.click("End on line 3");

  await desk.sees("Line 3: Jo Lee · North · b@example.com", ALERT);
  expect(await desk.texts("dialog footer button:enabled")).toEqual([]);
  await desk.choose("Line 3, Jo Lee", "new");
  await desk.click("Add 2 players");
  await desk.sees("2 players added", NOTICE);
  expect(await members(director)).toEqual(["Jo Lee|North", "Jo Lee|North"]);
});

test("an encoding is chosen, blanks are filled in, and the export is what the search shows", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  await desk.click("Players");
  await drop(director, "mac.txt", Buffer.from("Name\rJ\x9Arg Kr\x9Fger\rH\x8El\x8Fne\r", "latin1"));
  await desk.choose("Encoding", "macintosh");
  await desk.sees("Hélène", PREVIEW);
  await desk.click("Add 2 players");
  await desk.sees("2 players added", NOTICE);

  await drop(director, "clubs.csv", "Vorname;Name;Verein\nJörg;Krüger;Bonn\n");
  await desk.click("Update one player");
  await desk.sees("Details filled in for one player", NOTICE);
  expect(await members(director)).toEqual(["Hélène|", "Jörg Krüger|Bonn"]);

  const exported = join(app.folder, "found.csv");
  await desk.fill("Search", "bonn");
  await desk.click("Export…");
  await desk.click("Save file…");
  await app.answerFileDialog(exported);
  await desk.sees("Exported", NOTICE);
  expect(readFileSync(exported, "utf8").split("\r\n").slice(1)).toEqual(["Jörg Krüger,,Bonn,,", ""]);
});

test("a numbered message registers its people, and pasted options go to the preview to be settled", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await desk.click("Buzzer quiz");
  await desk.fill("Name", "Practice");
  await desk.click("Create and register players");
  await desk.click("Paste a list");
  await desk.type("Players:\n1. Amy Fox\n2. Ben Ortiz\n3.");
  await desk.click("Register 2");
  await desk.sees("2 players registered", NOTICE);
  expect(await members(director)).toEqual(["Amy Fox|", "Ben Ortiz|"]);

  await desk.click("Questions");
  await desk.click("Paste a question set");
  await desk.fill("Rows from a spreadsheet", "Question\tA\tB\tCorrect\nCapital of Peru?\tQuito\tLima\tLima");
  await desk.click("Settle it in the preview");
  await desk.sees("which column is the answer", ALERT);
  await desk.click("Take it as shown");
  await desk.click("Add 1 question");
  await desk.sees("Questions chosen", NOTICE);
  expect(await desk.invoke("question_sets", {})).toMatchObject([{ name: "Question set 1" }]);
  const { rows } = await desk.invoke("questions", { set: 1, slice: { offset: 0, limit: 9 } });
  expect(rows).toEqual([{ number: "1", question: "Capital of Peru?", answer: "Lima", reading: "", note: "" }]);
});

// Setting up quizzes in the built app: contests, settings and question sets. Answers are scored by direct requests.

import { expect, test } from "vitest";
import type { Contest, GameId, QuizCommand } from "../ui/src/bindings";
import { Director, names, NOTICE } from "./harness/director";
import type { AppWindow } from "./harness/window";

const STAGES = "[aria-label=Stages] > li";
const DEALT = "dialog [aria-label=Preview] section";
const QUESTIONS = "table[aria-label=Questions] tbody tr";
const FIRST_GAME = 1;

/** The one step that depends on the layout of the round's screen. */
async function openTab(desk: AppWindow, round: string, tab: "Contest" | "Questions" | "Settings") {
  await desk.sees(round, "h1");
  if ((await desk.text("nav")).includes(tab)) await desk.click(tab, "nav");
}

async function score(desk: AppWindow, game: GameId, ...commands: QuizCommand[]) {
  for (const command of commands) await desk.invoke("play", { game, command });
}

const rounds = async (desk: AppWindow) => (await desk.invoke<Contest>("contest_of", { game: FIRST_GAME })).rounds;
const correct = (player: number) => ({ op: "correct", player }) as const;

test("from a paper through groups to a final, which is flagged after a correction", async () => {
  const { desk } = await Director.launch();
  await desk.click("New quiz");
  await desk.click("Paper", "[aria-label=Template]");
  await desk.fill("Name", "Written");
  await desk.choose("Contest", "new");
  await desk.fill("Contest name", "Winter Cup");
  await desk.click("Qualifiers and limits");
  await desk.fill("Qualifiers", "6");
  await desk.click("Create and register players");
  await openTab(desk, "Written", "Contest");
  const pasted = names(8)
    .map((name, index) => `${name}\t${50 - index}`)
    .join("\n");
  await desk.invoke("paste_marks", { game: FIRST_GAME, pasted });
  await score(desk, FIRST_GAME, { op: "end" });

  await desk.click("Next round");
  await desk.choose("Rules", "right_wrong");
  await desk.fill("Groups", "2");
  await desk.fill("Win at (correct)", "2");
  await desk.click("Add head starts by rank");
  await desk.fill("From seed 1 to seed", "2");
  await desk.sees("3rd Player C 6th", DEALT);
  expect(await desk.texts(DEALT)).toEqual([
    "Round 2 A 3 players 1st Player A +1 4th Player D 5th Player E",
    "Round 2 B 3 players 2nd Player B +1 3rd Player C 6th Player F",
  ]);
  await desk.click("Create round");
  await openTab(desk, "Round 2 A", "Contest");

  const [, a, b] = await rounds(desk);
  await score(desk, a.id, { op: "start" }, correct(a.listing.players[0]));
  await desk.click("Next round");
  await desk.sees("“Round 2 B” is not completed yet", "dialog");
  await desk.click("Go on to Round 2 B");
  await openTab(desk, "Round 2 B", "Contest");
  await score(desk, b.id, { op: "start" }, correct(b.listing.players[0]));
  await desk.click("Next round");
  await desk.click("Create round");
  await openTab(desk, "Final", "Contest");
  await desk.sees("Stage 3 Final Registering N○M× · 2 players · 1 qualifies", STAGES);

  // On appeal, group A's only answer goes to Player D.
  const answer = correct(a.listing.players[1]);
  await score(desk, a.id, { op: "amend_entry", entry: 1, verdict: "correct", player: answer.player });
  await desk.sees("“Round 2 A” is no longer completed");
  await score(desk, a.id, answer);
  await desk.sees("No longer due here: Player A. Now due here: Player D.");
  await desk.sees("Its players need a look", STAGES);
  await desk.click("Change the players");
  await desk.sees("Players changed to follow the earlier round", NOTICE);
  expect((await rounds(desk))[3].listing.players.toSorted()).toEqual([b.listing.players[0], answer.player]);

  await desk.click("Home");
  await desk.sees("Coming", "h2");
  await desk.sees("Final Registering Winter Cup · Not started", "article");
  await desk.sees("1st place Player D", "article");

  // Once Player D has answered in the final, a second appeal can no longer take them out of it.
  const final = (await rounds(desk))[3].id;
  await score(desk, final, { op: "start" }, answer);
  await score(desk, a.id, { op: "change_qualifiers", add: a.listing.players[0], remove: answer.player });
  await desk.invoke("show_game", { game: final });
  await desk.sees("They cannot be changed now. Player D has answers in this round.");
  expect(await desk.text()).not.toContain("Change the players");
});

test("a pasted question set is read in order, and a rule that changes play asks first", async () => {
  const { desk } = await Director.launch();
  await desk.click("Buzzer quiz");
  await desk.sees("0 1 9 1–2 2 4 3–5 3 3 6+ 4 2", "[aria-label=Preview]");
  await desk.click("Rule");
  await desk.fill("Out at (penalty)", "1001");
  await desk.sees("Out at must be from 1 to 1,000", "[aria-label=Preview]");
  await desk.click("Swedish10 Standard");
  await desk.click("Use the template as it is");
  await desk.fill("Name", "Practice");
  await desk.click("Create and register players");
  await openTab(desk, "Practice", "Questions");

  await desk.click("Paste a question set");
  await desk.fill("Rows from a spreadsheet", "1\tCapital of Sweden?\tStockholm\n2\tCapital of Japan?\t");
  await desk.sees("Line 2 has no answer", "dialog");
  await desk.type("Tokyo\n3\tCapital of Peru?\tLima");
  await desk.click("Add 3 questions");
  await desk.sees("Now 1 Capital of Sweden?", QUESTIONS);
  expect(await desk.text(QUESTIONS)).not.toContain("Stockholm");
  await desk.click("Show answers");
  await desk.sees("Capital of Sweden? Stockholm", QUESTIONS);

  await desk.invoke("register_list", { game: FIRST_GAME, list: names(3).join("\n"), despiteOtherGames: true });
  const [player] = (await rounds(desk))[0].listing.players;
  await score(desk, FIRST_GAME, { op: "start" }, correct(player), correct(player));
  await desk.sees("Now 3 Capital of Peru?", QUESTIONS);

  await openTab(desk, "Practice", "Settings");
  await desk.fill("Win at (correct)", "1");
  await desk.press("Enter");
  await desk.sees("Player A would have won. 1 answer would no longer count.", "dialog");
  await desk.click("Go back");
  await desk.sees("10 correct to win", "[aria-label=Preview]");
  await desk.fill("Win at (correct)", "1");
  await desk.press("Enter");
  await desk.click("Change the rules");
  await desk.sees("Changed: Win at", NOTICE);
  expect((await rounds(desk))[0].qualifiers.map(({ name }) => name)).toEqual(["Player A"]);
});

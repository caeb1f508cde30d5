// Scoring a quiz round at the desk of the built app.

import { expect, test } from "vitest";
import { Director, names, NOTICE } from "./harness/director";
import { openRound, scores, TILES } from "./harness/quiz-round";

const RECENT = "[aria-label='Last entries']";
const RANKING = "[aria-label=Ranking] tbody tr";
const SOON = { timeout: 15_000 };

test("keys score in order however fast they come, and never while a name is typed", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await openRound(desk, "Heat", {});
  for (const name of ["Aoi", "Ben"]) await director.enter(name);
  await desk.sees("Ben", TILES);
  await desk.click("Start the round");
  await desk.sees("Through");

  // All of these are pressed before the host has answered the first. What a miss costs depends on the order.
  await desk.run(() => {
    const press = (code: string, more = {}) =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true, ...more }));
    press("Digit1", { shiftKey: true });
    press("Digit1");
    press("Digit1", { repeat: true });
    press("Digit1");
    press("Digit1", { key: "Process", keyCode: 229 });
    press("Period");
    press("Digit1", { shiftKey: true });
  });
  await desk.press("2");
  await expect.poll(() => scores(desk), SOON).toEqual(["3pt 3 - 4", "1pt 1 - 0"]);

  await desk.press("/");
  for (const key of "r2.1") await desk.press(key);
  await desk.press("Enter");
  await desk.press("Shift", "Enter");
  await desk.sees("r2.1", TILES);
  await desk.press("3");
  await (await desk.control("Wrong: Ben")).doubleClick();
  await desk.press("Space");
  await desk.press("/");
  await director.enter("33");
  await desk.sees("Nobody is in seat 33", "[role=alert]");
  await desk.press("/");
  await director.enter("3");
  await desk.sees("r2.1", "dialog");
  await desk.press("Shift", "Enter");
  await expect.poll(() => scores(desk), SOON).toEqual(["3pt 3 - 4", "1pt 1 - 2", "1pt 1 - 2"]);
  await desk.sees("Question 11", "aside");
});

test("a tie stops the round, and a correction shows what it does before it is made", async () => {
  const { desk } = await Director.launch();
  await openRound(desk, "Heat", { qualifiers: 2, question_limit: 1 }, names(4));
  await desk.click("Start the round");
  await desk.click("Correct: Player A");
  await desk.sees("3 players are level for one place");
  await desk.click("Choose by hand");
  await desk.click("Player D");
  await desk.click("Qualify 1 of 1");
  await desk.sees("Qualifies", "li[aria-label='Player D']");
  await desk.click("Undo", "header");
  await desk.click("Play sudden death");
  await desk.click("Correct: Player C");
  await desk.sees("Completed", "header");

  await desk.click("", "[title='Change: Q1 Player A correct']");
  await desk.click("Through");
  await desk.sees("One later entry becomes void", "dialog");
  expect((await scores(desk))[0]).toBe("1pt 1 - 0");
  await desk.click("Apply the correction");
  await desk.sees("4 players are level for 2 places");
  await desk.sees("void", RECENT);
});

test("when time is up the desk asks about the last question once, and not again after sudden death", async () => {
  const { desk } = await Director.launch();
  await openRound(desk, "Heat", { qualifiers: 1, time_limit_minutes: 1 }, names(2));
  await desk.click("Start the round");
  await desk.click("", "[title='Take off a minute']");
  await desk.sees("Was a question being read?", "aside");
  expect(await desk.text("aside")).not.toContain("Play sudden death");
  await desk.click("Show the result");
  await desk.click("Play sudden death");
  await desk.click("Correct: Player B");
  await desk.sees("Completed", "header");
  expect(await desk.text("aside")).not.toContain("Allow the last question");
});

test("the qualifying line is under the qualifiers, whoever went out above them", async () => {
  const { desk } = await Director.launch();
  await openRound(desk, "Heat", { format: "right_wrong", lose_point: 1, qualifiers: 2 }, names(3));
  await desk.click("Start the round");
  await desk.click("Correct: Player A");
  await desk.click("Wrong: Player A");
  await desk.sees("Completed", "header");
  await desk.click("Results", "nav");
  await desk.sees("1st Player A LOSE 1pt 1○ 1× 1 1 3rd", RANKING);
  const hasLine = await desk.run(
    (rows) =>
      [...document.querySelectorAll(`${rows} td:first-child`)].map((it) => getComputedStyle(it).borderBottomWidth),
    RANKING,
  );
  expect(hasLine.map((width) => width === "2px")).toEqual([false, false, true]);
});

test("pasted estimates are ranked by the true figure, which the desk asks for", async () => {
  const { desk } = await Director.launch();
  await openRound(desk, "Paper", { format: null });
  await desk.click("Paste scores");
  await desk.type("Name\tClub\tScore\tEstimate\nAoi\tLund\t30\t9000\nBen\tOslo\t30\t3776.25");
  await desk.sees("The true figure", "dialog");
  await desk.click("Enter the scores");
  await desk.fill("The true figure", "3776.12");
  await desk.click("Enter the scores");
  await expect.poll(() => desk.texts(`${RANKING} td:nth-child(2)`), SOON).toEqual(["Ben Oslo", "Aoi Lund"]);
  await desk.sees("the estimate nearest to 3,776.12 ranks first");
});

test("a paper is pasted, typed over, reordered and ended", async () => {
  const { desk } = await Director.launch();
  const order = async () => desk.texts(`${RANKING} td:nth-child(2)`);
  await openRound(desk, "Paper", { format: null, qualifiers: 2, paper_tie_break: { kind: "higher" } });
  await desk.click("Paste scores");
  await desk.type("Aoi\t30\nBen\t40\t5\nCai\t20");
  await desk.sees("which tie-break is better", "dialog");
  await desk.choose("Tie-break", "higher");
  await desk.click("Enter the scores");
  await expect.poll(order, SOON).toEqual(["Ben", "Aoi", "Cai"]);

  await desk.fill("Score of Aoi", "x");
  await desk.press("Enter");
  await desk.sees("Aoi's score must be a whole number", NOTICE);
  await desk.fill("Score of Aoi", "-1");
  await desk.press("Enter");
  await desk.press("Enter");
  await desk.type("40");
  await desk.press("Tab");
  await desk.type("9");
  await desk.press("Enter");
  await expect.poll(order, SOON).toEqual(["Cai", "Ben", "Aoi"]);

  await desk.click("Move Aoi up");
  await desk.click("End round");
  await expect
    .poll(() => desk.texts(RANKING), SOON)
    .toEqual(["1st Cai Qualifies 40pt", "2nd Aoi Qualifies -1pt", "3rd Ben 40pt"]);
});

// A Swedish10 round in the built app, from the first start to the round that follows it.

import { expect, test } from "vitest";
import { Director } from "./harness/director";
import { scores, TILES } from "./harness/quiz-round";
import { namesOn } from "./projector/round";

const PLAYERS = ["髙橋 葵", "Ben Whitlock", "佐藤 蓮", "Carmen Ruiz"];

test("a round is scored by keyboard, survives a kill, is corrected on appeal, and sends its winners on", async () => {
  const director = await Director.launch();
  const { app } = director;
  /** A digit is a correct answer from that seat, `x` and a digit is a miss, and a dot is a through. */
  async function score(keys: string) {
    for (const key of keys.split(" ")) await app.desk.press(...(key.startsWith("x") ? ["Shift", key[1]] : [key]));
  }

  await app.desk.click("Buzzer quiz");
  await app.desk.click("Swedish10 Short");
  await app.desk.fill("Name", "Winter Open");
  await app.desk.click("Qualifiers and limits");
  await app.desk.fill("Qualifiers", "2");
  await app.desk.click("Create and register players");
  for (const name of PLAYERS) await director.enter(name);
  await app.desk.sees("Carmen Ruiz", TILES);
  await app.desk.click("Projector");
  await app.projector();
  await app.desk.press("Control", "Enter");
  await app.desk.sees("Through");

  // Ben misses in each tier: 1 + 2 + 3 + 4 puts him out, one answer from winning.
  await score("x2 2 x2 2 2 x2 2 2 2 x2 . 1 1 1 3 3 3 3 3 3");
  await expect.poll(() => scores(app.desk)).toEqual(["3pt 3 - 0", "LOSE 6 - 10", "6pt 6 - 0", "0pt 0 - 0"]);
  await score("2");
  await app.desk.sees("Ben Whitlock is out, and takes no more answers");

  await app.kill();
  await app.start();
  const [{ desk }, projector] = [app, await app.projector()];
  await expect.poll(() => scores(desk)).toEqual(["3pt 3 - 0", "LOSE 6 - 10", "6pt 6 - 0", "0pt 0 - 0"]);
  await score("3");
  await expect.poll(() => namesOn(projector, "[data-testid=tile][data-state=win]")).toEqual(["佐藤 蓮"]);

  // The appeal is upheld: his last answer was right, so he won first, and 蓮's win fills the second place.
  await desk.click("Answers");
  await desk.click("Q10", "main");
  await desk.click("Correct");
  await desk.sees("The round ends.", "dialog");
  await desk.click("Apply the correction");
  await desk.sees("Completed", "header");
  await expect.poll(() => namesOn(projector, "[data-testid=qualifier]")).toEqual(["Ben Whitlock", "佐藤 蓮"]);

  await desk.click("Results");
  await desk.click("Print results");
  const ranking = (await director.readSheet()).filter((line) => PLAYERS.some((name) => line.includes(name)));
  // Rank, name, whether they qualify, the tile's line, correct, wrong and penalty.
  expect(ranking.slice(0, 4)).toEqual([
    "1 Ben Whitlock Yes 1st 7 3 6",
    "2 佐藤 蓮 Yes 2nd 7 0 0",
    "3 髙橋 葵 3pt 3 0 0",
    "4 Carmen Ruiz 0pt 0 0 0",
  ]);

  await desk.click("Next round");
  await desk.sees("佐藤 蓮", "dialog [aria-label=Preview]");
  await desk.click("Create round");
  await desk.sees("Final", "h1");
  await desk.click("Start the round");
  await desk.sees("Through");
  await score("2");
  await expect.poll(() => scores(desk)).toEqual(["0pt 0 - 0", "1pt 1 - 0"]);
  await expect.poll(() => namesOn(projector, "[data-testid=tile]")).toEqual(["Ben Whitlock", "佐藤 蓮"]);
});

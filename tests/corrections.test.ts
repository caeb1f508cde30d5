// Money that was entered wrongly, and put right at the desk.

import { expect, test } from "vitest";
import { Director, NEEDS, NOTICE, names } from "./harness/director";

test("a price is raised, mistyped and corrected, also after the finish, and the drawer holds what was paid", async () => {
  const director = await Director.launch();
  const { desk } = director;
  async function setBuyIn(typed) {
    await desk.click("Settings");
    await desk.fill("Buy-in", typed);
    await desk.press("Enter");
  }
  await desk.click("New tournament");
  await desk.fill("Name", "Friday");
  await desk.fill("Buy-in", "$20");
  await desk.click("Create and register players");
  await director.pasteList(names(3));
  await desk.click("Start the clock");

  await setBuyIn("52");
  await desk.sees("Buy-in: from $20 to $52. 3 people", "dialog");
  expect(await desk.texts("dialog dd")).toEqual([
    "$60 in the drawer · $96 still to collect",
    "$156 in the drawer · nobody owes",
  ]);
  await desk.click("They really paid it");
  await desk.sees("$32", NEEDS);
  await setBuyIn("25");
  await desk.sees("Player A owes $5", NEEDS);
  await desk.click("Paid", NEEDS);
  await desk.sees("Player A paid $5", NOTICE);

  for (const name of names(3).slice(1)) {
    await desk.click("Search");
    await director.bust(name);
  }
  await setBuyIn("30");
  await desk.sees("One person is booked", "dialog");
  await desk.click("It was mistyped");
  await desk.sees("Player B owes $10", NEEDS);
  await desk.click("Cash");
  await expect.poll(() => desk.text("main")).toMatch(/drawer \$70\b/i);
});

test("Settings previews the pool with its rebuys, and own amounts start from it", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.create("Friday", "2000", async () => {
    await desk.click("Rebuys and add-ons");
    await desk.click("On", "details[open]");
  });
  await director.pasteList(names(8));
  await desk.click("Start the clock");
  await director.open("Player A");
  await desk.press("1");
  await desk.sees("¥18,000", "aside");
  await desk.click("Settings");
  await desk.sees("¥18,000", "aside[aria-label=Preview]");
  await desk.click("Prizes");
  await desk.click("Own amounts");
  await desk.sees("Total ¥18,000", "main");
});

test("a correction shows the bounties that it moves, and asks again about the knockouts that it rules out", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.create("Friday", "1000", async () => {
    await desk.click("Fee and bounty");
    await desk.click("Fixed");
  });
  await director.pasteList(["Tom", "Sal", "Uma", "Vic", "Wes"]);
  await desk.click("Start the clock");
  for (const name of ["Sal", "Uma"]) {
    await director.open(name);
    await desk.press("Enter");
    await desk.click("Tom");
    await desk.sees(`${name} out in`, NOTICE);
  }
  await director.open("Sal");
  await desk.click("Correct this finish");
  await desk.type("Tom");
  await desk.press("Enter");
  await desk.sees("Tom Playing · bounties ¥1,000 5th", "dialog");
  await desk.sees("asked again who knocked out Tom, Uma", "dialog");
  await desk.click("Apply the correction");
  await desk.sees("Who knocked out Uma?", NEEDS);
});

test("a satellite asks before it ends early, a re-entry reopens it, and Home names those who share it", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.create("Satellite", "1000", async () => {
    await desk.click("Late entry");
    await desk.fill("Re-entries each", "1");
    await desk.click("Prizes");
    await desk.click("A number of seats");
  });
  await director.pasteList(["Aoi", "Ben", "Cleo"]);
  await desk.click("Start the clock");
  async function end() {
    await director.open("Cleo");
    await desk.press("Enter");
    await desk.click("End it");
    await desk.sees("Finished", "header");
  }
  await end();
  await director.enterLate("Cleo");
  await desk.sees("Players left 3 / 4", "aside");
  await desk.control("Pause");
  await end();
  await desk.click("Home");
  await desk.sees("Aoi · Ben");
});

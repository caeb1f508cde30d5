// A rebuy-and-bounty night, from its settings to its cash sheet.

import { expect, test } from "vitest";
import { Director, names, NEEDS, NOTICE } from "./harness/director";

const HAND_FOR_HAND = "[aria-label=Hand-for-hand]";

test("a rebuy-and-bounty night goes through hand-for-hand to an ICM deal and a balanced cash sheet", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  await director.create("Friday", "1000", async () => {
    await desk.click("Players and tables");
    await desk.fill("Seats at a table", "3");
    await desk.click("Fee and bounty");
    await desk.fill("Fee", "100");
    await desk.click("Fixed");
    await desk.fill("Bounty on each player", "500");
    await desk.click("Rebuys and add-ons");
    await desk.click("On", "details[open] + details[open]:not(:has(input))");
    await desk.fill("Rebuy price", "1000");
  });
  await director.pasteList(names(7));
  await desk.click("Draw seats");
  await desk.click("Start the clock");
  await desk.click("Projector");
  const projector = await app.projector();

  for (const name of ["Player A", "Player B", "Player G"]) {
    await director.open(name);
    await desk.press("1");
    await desk.sees(`${name} rebought`, NOTICE);
  }
  await projector.sees("¥10,000");

  async function knockOut(name) {
    await director.open(name);
    await desk.press("0");
    await desk.sees(`Who knocked out ${name}?`, "dialog");
    await desk.click("Player");
    await desk.sees(`knocked out ${name}`, NOTICE);
    if ((await desk.text(NEEDS)).includes("Confirm")) await desk.press("F9");
  }
  for (const name of ["Player G", "Player F", "Player E"]) await knockOut(name);
  await desk.click("Close now");
  await desk.sees("The bubble: 4 left, 3 paid.", NEEDS);

  await desk.click("Start hand-for-hand", NEEDS);
  await projector.sees("Hand-for-hand");
  const before = await director.secondsLeft();
  await desk.click("Next hand", HAND_FOR_HAND);
  await desk.sees("Hand 2", HAND_FOR_HAND);
  await expect.poll(() => director.secondsLeft()).toBe(before - 120);
  await knockOut("Player D");
  await desk.sees("The bubble has burst", NEEDS);
  await desk.click("End", HAND_FOR_HAND);

  await desk.click("Floor");
  await desk.click("Deal");
  await desk.fill("Stack of Player A", "5000");
  await desk.fill("Stack of Player B", "3000");
  await desk.fill("Stack of Player C", "2000");
  // 38.3929, 32.7500 and 28.8571% of the pool, to the nearest ¥100.
  await projector.sees("¥3,800", "[data-testid=offer]");
  await desk.click("Accept: ICM");
  await desk.sees("Deal made among 3", NOTICE);
  await projector.sees("¥3,300");

  await desk.click("Cash");
  await expect
    .poll(() => desk.texts("[aria-label='Cash sheet'] dl"))
    .toEqual([
      "Cash taken ¥14,200 Total in ¥14,200",
      "Prizes ¥10,000 Bounties ¥3,500 Fees ¥700 Total out ¥14,200",
      "In the drawer ¥14,200",
    ]);
  await desk.sees("Balanced");
  await desk.click("Print the cash sheet");
  expect(await director.readSheet()).toEqual(
    expect.arrayContaining([
      "Entry Cash 7 ¥1,600 ¥11,200",
      "Rebuy Cash 3 ¥1,000 ¥3,000",
      "Total ¥14,200 Total ¥14,200",
    ]),
  );
});

// Rebuys, bounties and debts, from the keys to the cash sheet.

import { expect, test } from "vitest";
import { Director, NOTICE, names } from "./harness/director";
import { Tournament } from "./projector/tournament";

test("a rebuy is never taken for a bust, and the cash sheet follows every key", async () => {
  const director = await Director.launch();
  const { app, desk } = director;
  const night = await Tournament.create(app, "Friday", {
    buy_in: 1000,
    fee: 100,
    bounty: { amount: 500, progressive: false },
    rebuy: { price: 800, fee: 0, chips: 5000, limit: 1, after_level: 0, through_level: 4, through_break: false },
  });
  await night.register(names(4));
  await night.play({ op: "start" });
  await desk.invoke("show_game", { game: night.game });

  // The ticket is for one entry only.
  await desk.fill("Search", "Zoe");
  await desk.press("F3");
  await desk.press("Enter");
  await desk.sees("Register · Ticket", "dialog");
  await desk.press("Shift", "Enter");
  await desk.sees("Zoe paid by ticket", NOTICE);
  await director.enterLate("Yuki");
  await desk.sees("Yuki registered", NOTICE);

  // While a rebuy is on offer, pressing Enter out of habit does not bust the player.
  await director.open("Player A");
  await desk.press("Enter");
  await desk.press("1");
  await desk.sees("Player A rebought", NOTICE);

  // Once the rebuy is used up, Enter busts them, and a seat's number gives the bounty.
  const winner = (await night.stillIn()).find(({ person }) => person.name === "Player B");
  await director.open("Player A");
  await desk.press("Enter");
  await desk.sees("Player B", "dialog");
  await desk.press(String(winner.standing.seat.seat));
  await desk.sees("Player A out in 6th Player B knocked out Player A", NOTICE);

  await director.open("Player C");
  await desk.click("More");
  await desk.click("Owing");
  await desk.click("Cash");
  await expect
    .poll(() => desk.texts("[aria-label='Cash sheet'] dl"))
    .toEqual([
      "Cash taken ¥7,200 Tickets taken ¥1,600 Still owed ¥1,600 Total in ¥10,400",
      "Prizes ¥6,800 Bounties ¥3,000 Fees ¥600 Total out ¥10,400",
      "In the drawer ¥7,200",
    ]);

  await desk.click("Accounts");
  await desk.click("Still to settle");
  await desk.click("Player C: Mark ¥1,600 paid");
  await desk.sees("Player C paid ¥1,600", NOTICE);
  await desk.click("Player B: Hand over ¥500");
  await desk.sees("Everyone is settled");
  await desk.click("Cash sheet");
  await desk.sees("Balanced Handed over ¥500 In the drawer ¥8,300");
});

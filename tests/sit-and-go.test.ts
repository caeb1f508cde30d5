// Sit & Gos in the built app, with the desk and a projector open.

import { expect, test } from "vitest";
import type { SngSettings } from "../ui/src/bindings";
import { Director, NEEDS, NOTICE } from "./harness/director";
import { until } from "./harness/processes";
import { createSitAndGo } from "./harness/sit-and-go";

const FOUR = ["髙橋 葵", "Łucja Żółć", "Фёдор Щукин", "Åsa Nyström"];
const SEATS = "[aria-label=Seats] > li";
const TURN = `${SEATS}[aria-current=true]`;
const id = (name: string) => `[data-testid=${name}]`;

/** What 1st gains among four equal ratings, by multiplier: half of K. */
const WINNER_GAINS = { 2.5: 36, 3: 38, 3.5: 40, 4: 40, 5: 41, 6: 43, 8: 45, 10: 46, 15: 49, 20: 51 };

async function openLobby(changes: Partial<SngSettings> = {}) {
  const director = await Director.launch();
  const game = await createSitAndGo(director.desk, "Friday", { currency: "JPY", buy_in: 1000, ...changes });
  await director.desk.invoke("show_game", { game });
  await director.desk.sees("Free seat");
  return { director, game };
}

test("a rated game from the lobby to the leaderboard, killed during the spin", async () => {
  const { director, game } = await openLobby();
  const { app } = director;
  await app.desk.click("Projector");
  let projector = await app.projector();
  await app.desk.sees("Unrated", "header");
  await app.desk.click("Rated");
  await app.desk.sees("Lobby Rated", "header");

  for (const name of FOUR) await director.enter(name);
  await app.desk.sees("All four are here");
  await director.enter("A fifth");
  await app.desk.sees("seats exactly four", NOTICE);
  await app.desk.press("Escape");

  // Until the reel stops, neither screen has the result.
  await app.desk.click("Spin and start");
  await projector.sees("Friday", "[data-scene=roulette]");
  await app.desk.sees("Skip");
  expect([await projector.text(id("multiplier")), await app.desk.text(id("multiplier"))]).toEqual(["", ""]);
  expect(await app.desk.text("header")).not.toContain("×");
  await app.kill();
  // `gyoji-cli` also hides the multiplier until the reel would have stopped.
  const stored = () => JSON.parse(app.cli(["run", String(game)], [{ op: "view" }])).view.multiplier;
  const multiplier: keyof typeof WINNER_GAINS = await until("the stored multiplier", stored);

  await app.start();
  projector = await app.projector();
  await app.desk.sees(`Multiplier ${multiplier}× Prize pool ¥${(1000 * multiplier).toLocaleString("en")}`, "aside");
  await projector.sees(`${multiplier}×`, id("multiplier"));

  // The time bank's keys reach neither the search box nor Undo.
  await director.bust(FOUR[3]);
  const playing = (await app.desk.texts(SEATS)).filter((tile) => !tile.includes(FOUR[3]));
  await app.desk.press("0");
  for (const tile of playing) {
    const name = FOUR.find((name) => tile.includes(name))!;
    await app.desk.press(tile[0]);
    await app.desk.sees(name, TURN);
    await expect.poll(() => projector.texts(id("turn"))).toHaveLength(1);
  }
  await app.desk.press("0");
  await expect.poll(() => app.desk.texts(TURN)).toEqual([]);
  expect(await app.desk.texts("[role=alert], [role=listbox]")).toEqual([]);
  await app.desk.control(`Undo: ${FOUR[3]} out in 4th`);

  await director.bust(FOUR[2]);
  await director.bust(FOUR[1]);
  const gain = WINNER_GAINS[multiplier];
  await app.desk.sees(`1st ${FOUR[0]} 2,${500 + gain} +${gain}`, "tbody");
  await app.desk.sees(`4th ${FOUR[3]} 2,${500 - gain} −${gain}`, "tbody");
  await projector.sees(`+${gain}`, id("placing"));

  await app.desk.click("Print results");
  expect((await director.readSheet()).join("\n")).toContain(`1st ${FOUR[0]} 2,500 +${gain} 2,${500 + gain}`);

  await app.desk.click("Same four again");
  await app.desk.sees("All four are here");
  await app.desk.sees(`2,${500 + gain} ${FOUR[0]}`, SEATS);
  await projector.sees(FOUR[0], "[data-scene=waiting]");

  await app.desk.click("Home");
  await app.desk.click("Ratings");
  await expect.poll(() => app.desk.texts("[aria-label=Leaderboard] button")).toEqual(FOUR);
  await app.desk.click("Projector");
  await projector.sees(FOUR[0], `[data-scene=leaderboard] ${id("rank")}`);
  await projector.sees(`2,${500 + gain}`, id("rank"));
  await app.desk.click("Print");
  await app.desk.click("Print Leaderboard");
  expect(await director.readSheet()).toContain(`1 ${FOUR[0]} 2,${500 + gain} 1 1`);
  await app.desk.click("History");
  await app.desk.sees(`${multiplier}×`, "tbody");
  await app.desk.click("", "tbody td:last-child");
  expect(await director.readSheet()).toContain(`${FOUR[3]} 1 ¥1,000 ¥0 -¥1,000`);
}, 300_000);

test("a call runs out, the reel is skipped, and equal stacks need the button", async () => {
  const { director } = await openLobby({ call_seconds: 10 });
  const { desk } = director;
  for (const name of [...FOUR.slice(0, 2), "Somebody else"]) await director.enter(name);
  await desk.click("Leave and refund: Somebody else");
  await desk.click("Call for players");
  await desk.sees("The call ran out with 2 of 4", NEEDS);
  await desk.click("Extend the call", NEEDS);
  await desk.sees("left of the call");
  for (const name of FOUR.slice(2)) await director.enter(name);

  await desk.click("Spin and start");
  await desk.sees("Skip");
  await desk.press("Space");
  await desk.sees("Starting stack", "aside");

  // A digit in a name is not a turn.
  await desk.type("Player ");
  await desk.press("2");
  await expect.poll(() => desk.run(() => document.querySelector("input")?.value)).toBe("Player 2");
  expect(await desk.texts(TURN)).toEqual([]);
  await desk.press("Escape");

  const [first, second] = await desk.texts(`${SEATS} > button:first-of-type`);
  await desk.click(first);
  await desk.click("With others");
  await desk.click(second);
  for (const name of [first, second]) await desk.fill(`Stack of ${name}`, "30");
  await desk.press("Enter");
  await desk.sees("Which seat had the button?", "dialog");
  await desk.click("Seat 1");
  await desk.sees(`${first} Finished 4th`, SEATS);
  await desk.sees(`${second} Finished 3rd`, SEATS);
}, 200_000);

test("the editor shows the odds as weights change, and opens a lobby for its host", async () => {
  const { desk } = await Director.launch();
  const PREVIEW = "[aria-label=Preview]";
  await desk.click("New Sit & Go");
  await desk.sees("Open the lobby");
  await desk.type(FOUR[0]);
  await desk.choose("Currency", "JPY");
  await desk.fill("Buy-in", "99");
  await desk.sees("The buy-in must be at least ¥100.", PREVIEW);
  await desk.fill("Buy-in", "100");
  await desk.sees("Mean multiplier 3.99× Return to players 99.75%", PREVIEW);

  await desk.click("Multipliers");
  await desk.fill("Row 10: 3rd", "5");
  await desk.sees("row 10 add up to 95.00%", PREVIEW);
  await desk.fill("Row 10: 3rd", "10");
  await desk.fill("Row 10: Weight", "1003");
  await desk.sees("Mean multiplier 11.995×", PREVIEW);
  await desk.sees("the house loses", PREVIEW);
  await desk.click("Try a million draws");
  await expect
    .poll(async () => (await desk.texts(`${PREVIEW} figure > div`)).at(-1))
    .toMatch(/^20× (49|50)\d,\d{3} of 501,500 expected$/);

  await desk.click("Open the lobby");
  await desk.sees(FOUR[0], SEATS);
  await desk.click("Settings");
  await desk.click("Blind structure");
  await desk.fill("Chip scale", "25");
  await desk.press("Enter");
  await desk.sees("Changed: Chip scale", NOTICE);
});

// The director's less usual jobs, in the built app.

import { expect, test } from "vitest";
import { Director, NEEDS, NOTICE, names } from "./harness/director";

test("mistakes are corrected without undoing what came after", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(14));
  for (const name of names(11)) await director.bust(name);

  // It was Player N who went out first, not Player A.
  await director.open("Player A");
  await desk.click("Correct this finish");
  await desk.fill("Who really went out?", "player n");
  await desk.press("Enter");
  await expect.poll(() => desk.texts("dialog tbody tr")).toEqual(["Player A 14th Playing", "Player N Playing 14th"]);
  await desk.click("Apply the correction");
  await desk.sees("Corrected: Player N went out, not Player A", NOTICE);

  // The buy-in was 1,500 all along.
  await desk.click("Settings");
  await desk.fill("Buy-in", "1,500");
  await desk.press("Enter");
  await desk.click("It was mistyped");
  await desk.sees("Prize pool ¥21,000", "aside");
  await desk.click("Cash");
  await desk.sees("Total in ¥21,000");
  await desk.click("Ledger");
  await desk.sees("In ¥21,000 Out ¥0");

  // Two go out in one hand with no stacks given, and share 2nd and 3rd prize.
  await desk.click("Search");
  await director.open("Player L");
  await desk.click("With others");
  await desk.fill("Add someone by name", "Player M");
  await desk.press("Enter");
  await desk.click("Bust 2 players");
  await desk.click("Results");
  await expect
    .poll(async () => (await desk.texts("tbody tr")).slice(0, 4))
    .toEqual(["1st Player A ¥10,500", "Tied 2nd Player L ¥5,250", "Tied 2nd Player M ¥5,250", "4th Player K"]);
  await desk.sees("Pay Player A ¥10,500", NEEDS);
});

test("a move is overruled with one tap, and a break is put off", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(8));
  await expect.poll(() => director.tableSizes()).toEqual([4, 4]);
  const [one, two] = await director.tables();
  await director.bust(one[0]);
  await director.bust(one[1]);
  await desk.sees("Final table", NEEDS);
  await desk.click("Not yet");
  await desk.sees("Balancing", NEEDS);

  const [suggested] = await desk.texts(`${NEEDS} li strong`);
  const volunteer = two.find((name) => name !== suggested);
  await desk.click("Change the move");
  await desk.click(volunteer);
  await desk.sees(`${suggested} stays`, NOTICE);
  await desk.press(".");
  await expect.poll(async () => (await director.tables())[0].sort()).toEqual([one[2], one[3], volunteer].sort());
});

test("a refusal gives its reason and changes nothing", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(6));
  await desk.click("Close now");
  await desk.sees("Registration closed", NOTICE);
  await director.enter("Late Larry");
  await desk.sees("Registration is closed. Reopen it", "[role=alert]");
  await desk.press("Escape");

  await desk.click("Settings");
  await desk.click("Players and tables");
  await desk.fill("Seats at a table", "11");
  await desk.press("Enter");
  await desk.sees("Seats at a table must be from 2 to 10.", "[role=alert]");
  await desk.control("Undo: Registration closed");
  await desk.click("Home");
  await desk.click("Players");
  await expect.poll(() => desk.texts("tbody tr")).toEqual(names(6));
});

test("the structure is edited during play, and half-typed numbers never reach the clock", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(6));
  await desk.press("Space");
  await desk.control("Resume");
  const left = await director.secondsLeft();

  await desk.click("Settings");
  await desk.click("Blind structure");
  await desk.fill("Level 1: Minutes", "2");
  await desk.type("0");
  await desk.control("Undo: Clock paused");
  await desk.click("Insert a break after Level 1");
  await desk.sees("Break in", "aside");
  expect(await director.secondsLeft()).toBe(left + 12 * 60);
});

test("two tournaments keep apart their tables and ask before sharing a player", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(8), "Main");
  await desk.click("Home");
  await director.create("Side", "500");
  await director.pasteList(names(13).slice(7));
  await desk.click("Start the clock");
  await desk.sees("Player H is still playing in Main.", "dialog");
  await desk.click("Seat them here too");
  await expect.poll(() => desk.texts("main section h3")).toEqual(["3"]);

  await desk.click("Home");
  await desk.click("日本語");
  await expect
    .poll(() => desk.texts("article"))
    .toEqual([expect.stringMatching(/Main.*¥8,000.*残り8人/), expect.stringMatching(/Side.*¥3,000.*残り6人/)]);
});

test("a director with one screen busts and pauses from the full-screen clock", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(7));
  await desk.press("F11");
  await desk.sees("Friday", "[data-scene]");
  await director.open("Player C");
  await desk.press("Enter");
  await desk.sees("6 / 7", "[data-testid=players]");
  await desk.press("Space");
  await desk.sees("Friday", "[data-scene=paused]");
  const iconInEms = await desk.run(() => {
    const { width, fontSize } = getComputedStyle(document.querySelector("[data-scene] .lucide-pause")!);
    return parseFloat(width) / parseFloat(fontSize);
  });
  expect(iconInEms).toBeCloseTo(0.8, 1);
  await desk.press("Escape");
  await desk.control("Resume");
});

test("a character that no font has gives a warning, and markup in a name stays text", async () => {
  const director = await Director.launch();
  const { desk } = director;
  // Unicode has no character at U+0378.
  await director.run([...names(3), "สมชาย", "Odd \u0378", "<b>Bold</b>"], "../../Friday");
  await expect.poll(async () => (await director.tables()).flat()).toContain("<b>Bold</b>");
  await desk.click("Print");
  await desk.click("Print Seating by name");
  await desk.sees("no font has these characters: \u0378", "[role=alert]");
  await desk.sees(`${director.app.data}/sheets/2`, "[role=alert]");
  expect((await director.readSheet()).join("\n")).toContain("<b>Bold</b>");
});

test("typing another name over a player's dialog busts nobody", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(6));
  await director.open("Player A");
  await desk.press("Space");
  for (const key of ["r", "Space", "b"]) await desk.press(key);
  await desk.press("Enter");
  await desk.sees("Player B", "dialog");
  await desk.press("Escape");
  await desk.control("Undo: Clock started");
});

test("a number that is deleted keeps its old value, and a change of currency makes no debts", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(names(6));
  await desk.click("Settings");
  await desk.click("Blind structure");
  await desk.fill("Level 5: Minutes", "15");
  for (const key of ["Backspace", "Backspace", "Tab"]) await desk.press(key);
  await desk.choose("Currency", "USD");
  await desk.sees("Prize pool $6,000", "aside");
  await desk.sees("Nothing at the moment", NEEDS);
  expect((await desk.invoke("settings", { game: 1 })).structure[4].minutes).toBe(8);
});

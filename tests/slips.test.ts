// Slips of the hand at the desk, and the defaults of its forms.

import { expect, test } from "vitest";
import { Director, names, NOTICE } from "./harness/director";
import { openRound, scores } from "./harness/quiz-round";

const valueOf = async (desk, name) => (await desk.control(name)).getValue();
const chosenTemplate = (desk) => desk.text("[aria-label=Template] [aria-pressed=true] strong");

/** Holds every command back until the function that it returns is called, as a slow computer would. */
async function slowDown(desk) {
  await desk.run(() => {
    const fetchNow = window.fetch;
    const held = new Promise((release) => (window.release = release));
    window.fetch = (...request) => held.then(() => fetchNow(...request));
  });
  return () => desk.run(() => window.release());
}

test("five friends start on Standard, and the form keeps what they typed", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await desk.click("New tournament");
  await expect.poll(() => chosenTemplate(desk)).toBe("Standard");
  await desk.fill("Name", "Friday");
  await desk.fill("Buy-in", "20");
  await desk.click("Fee and bounty");
  await desk.fill("Fee", "2");
  await desk.click("Blind structure");
  await desk.fill("Level 1: Minutes", "45");
  await desk.click("Turbo");
  await desk.click("Home");
  await desk.click("New tournament");
  await desk.sees("Fee $2");
  await desk.click("Blind structure");
  expect([await valueOf(desk, "Name"), await valueOf(desk, "Level 1: Minutes")]).toEqual(["Friday", "45"]);
  await desk.click("Use the template as it is");
  expect([await valueOf(desk, "Buy-in"), await valueOf(desk, "Level 1: Minutes")]).toEqual(["20", "8"]);

  await desk.click("Create and register players");
  await director.pasteList(["Aoi", "Ben", "Cleo", "Dev", "Eli"]);
  await (await desk.control("Start the clock")).doubleClick();
  await desk.sees("Clock started", NOTICE);
  expect(await director.secondsLeft()).toBeLessThanOrEqual(8 * 60);

  await desk.click("Home");
  await desk.click("New tournament");
  await expect.poll(() => chosenTemplate(desk)).toBe("Turbo");
  expect(await valueOf(desk, "Name")).toBe("");
});

test("in play the keys for a bust register nobody, and none is lost on a slow computer", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await desk.invoke("add_player", { details: { name: "Dan", reading: "", affiliation: "", note: "", tags: [] } });
  await director.run(["Daniel Wu", "Aoi", "Ben", "Cleo"]);

  await director.open("Danile");
  await desk.press("Enter");
  await desk.sees("Register · ¥1,000", "dialog");
  await desk.press("Escape");

  const catchUp = await slowDown(desk);
  await director.enter("Dan");
  await desk.press("Enter");
  await catchUp();
  await desk.sees("Daniel Wu out in 4th", NOTICE);
  await desk.sees("Players left 3 / 4", "aside");
});

test("a key that is pressed straight after the start of a round scores", async () => {
  const { desk } = await Director.launch();
  await openRound(desk, "Practice", {}, ["Aoi", "Ben"]);
  await desk.control("Start the round");
  const catchUp = await slowDown(desk);
  await desk.click("Start the round");
  await desk.press("2");
  await catchUp();
  await expect.poll(() => scores(desk)).toEqual(["0pt 0 - 0", "1pt 1 - 0"]);
});

test("a valid edit applies beside one that cannot", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.run(["Aoi", "Ben"]);
  await desk.click("Settings");
  await desk.click("Blind structure");
  await desk.fill("Level 3: Small blind", "900");
  await desk.press("Enter");
  await desk.sees("waits until it is put right");
  await desk.fill("Level 2: Big blind", "5");
  await desk.press("Enter");
  await desk.sees("2 / 5", "aside");
  await desk.sees("waits until it is put right");
});

test("a double Enter makes one season, which takes no game unasked", async () => {
  const { desk } = await Director.launch();
  await desk.invoke("add_player", { details: { name: "Dan", reading: "", affiliation: "", note: "", tags: [] } });
  await desk.click("Seasons");
  await desk.click("New season");
  await desk.type("Spring");
  const catchUp = await slowDown(desk);
  for (const pause of [0, 500, 0]) {
    await desk.press("Enter");
    await new Promise((wake) => setTimeout(wake, pause));
  }
  await catchUp();
  await expect.poll(() => desk.texts("dialog")).toEqual([]);
  const seasons = await desk.invoke("seasons");
  expect(seasons.map(({ settings }) => settings.takes)).toEqual([{ mtt: false, sng: false, quiz: false }]);
});

test("a Sit & Go's form has the switch for ratings, and remembers it", async () => {
  const { desk } = await Director.launch();
  const pressed = () => desk.text("form > div [role=group][aria-labelledby] > [aria-pressed=true]");
  await desk.click("Sit & Go");
  await desk.fill("Buy-in", "500");
  await desk.click("Rated");
  await desk.click("Open the lobby");
  await desk.sees("Sit & Go 1", "h1");
  await desk.click("Home");
  await desk.click("New Sit & Go");
  await expect.poll(() => valueOf(desk, "Name")).toBe("Sit & Go 2");
  expect((await pressed()).split("\n")[0]).toBe("Rated");
});

test("Space acts on the game as it stands, even before the desk shows that it has started", async () => {
  const director = await Director.launch();
  const { desk } = director;
  await director.create("Friday", "1000");
  await director.pasteList(names(6));
  // All in one task, so that the desk cannot draw between them, as on a slow computer.
  await desk.run(() => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true }));
    press({ code: "Enter", key: "Enter", ctrlKey: true });
    for (let count = 0; count < 3; count++) press({ code: "Space", key: " " });
  });
  await desk.click("Record");
  await expect
    .poll(async () => (await desk.text("main")).match(/Clock \w+/g))
    .toEqual(["Clock paused", "Clock resumed", "Clock paused", "Clock started"]);
});

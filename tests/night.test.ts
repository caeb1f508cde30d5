// A whole night in the built app, with the desk and a projector open.

import { expect, test } from "vitest";
import { Director, NEEDS, NOTICE, names } from "./harness/director";

const FINALISTS = ["髙橋 葵", "Łucja Żółć", "Фёдор Щукин", "𠮷田 陽"];
const LATECOMER = "Åsa Nyström";
const id = (name) => `[data-testid=${name}]`;

test("from an empty club to the printed results", async () => {
  const director = await Director.launch();
  const { app } = director;
  await director.create("Friday Deepstack", "1000", async () => {
    await app.desk.click("Late entry");
    await app.desk.fill("Re-entries each", "1");
  });
  await app.desk.click("Projector");
  let projector = await app.projector();

  // Twenty register: four at the desk, one straight after the other, and sixteen from a list.
  for (const name of FINALISTS) await director.enter(name);
  await app.desk.sees("4 registered");
  await director.pasteList(names(16));
  await projector.sees("髙橋 葵", "[data-scene=waiting]");

  await app.desk.click("Draw seats");
  await expect.poll(() => director.tableSizes()).toEqual([5, 5, 5, 5]);
  await projector.sees("Łucja Żółć", "[data-scene=seat_draw]");
  await app.desk.click("Start the clock");
  await projector.sees("20 / 20", id("players"));

  // A late entry and a re-entry.
  await director.enterLate(LATECOMER);
  await projector.sees("21 / 21", id("players"));
  await director.bust("Player A");
  await director.enterLate("Player A");
  await projector.sees("21 / 22", id("players"));
  await projector.sees("¥22,000", id("pool"));

  // Busts at one table bring a move, which both screens show until it is confirmed.
  const out: string[] = [];
  const bust = async (name) => {
    await director.bust(name);
    out.push(name);
  };
  const isExtra = (name) => name.startsWith("Player");
  const hasMoves = async () => (await app.desk.text(NEEDS)).includes("Confirm");
  await app.desk.sees("Players left 21 / 22", "aside");
  if (await hasMoves()) await app.desk.press("F9");
  await expect.poll(() => director.tableSizes()).toEqual([5, 5, 5, 6]);
  const short = (await director.tables()).find((table) => table.length === 5 && table.filter(isExtra).length > 0);
  await bust(short.find(isExtra));
  await app.desk.sees("Balancing", NEEDS);
  const [mover] = await app.desk.texts(`${NEEDS} li strong`);
  await projector.sees(mover, id("move"));
  await app.desk.click("Confirm move");
  await expect.poll(() => director.tableSizes()).toEqual([5, 5, 5, 5]);
  await expect.poll(() => projector.texts(id("move"))).toEqual([]);

  // The level runs out by itself.
  await director.setSecondsLeft(2);
  await projector.sees("2 / 4", id("blinds"));
  await app.desk.sees("Level 2");

  // The wrong name is busted, and taken back.
  const seated = await director.tables();
  await director.bust(FINALISTS[0]);
  await projector.sees("19 / 22", id("players"));
  await app.desk.click("Undo: 髙橋 葵 out in 20th");
  await projector.sees("20 / 22", id("players"));
  await expect.poll(() => director.tables()).toEqual(seated);

  // Killed, the app comes back on the same night, projector and all.
  const leftBefore = await director.secondsLeft();
  await app.kill();
  await app.start();
  projector = await app.projector();
  await expect.poll(() => director.tables()).toEqual(seated);
  await projector.sees("20 / 22", id("players"));
  await projector.sees("2 / 4", id("blinds"));
  expect(await director.secondsLeft()).toBeLessThanOrEqual(leftBefore);
  await app.desk.control("Redo: 髙橋 葵 out in 20th");

  // Down to the final table, confirming each move.
  for (const name of names(16)
    .filter((name) => !out.includes(name))
    .slice(0, -1)) {
    await bust(name);
    await app.desk.sees(`Players left ${21 - out.length} / 22`, "aside");
    if (await hasMoves()) {
      await app.desk.press("F9");
      await expect.poll(hasMoves).toBe(false);
    }
  }
  await expect.poll(() => director.tableSizes()).toEqual([6]);
  await projector.sees("Фёдор Щукин", "[data-scene=final_table]");
  for (const name of [names(16).find((name) => !out.includes(name)), LATECOMER, FINALISTS[3], FINALISTS[2]])
    await bust(name);
  await app.desk.sees("Heads-up", "header");
  await bust(FINALISTS[1]);
  await app.desk.sees("髙橋 葵 wins", NOTICE);

  // 22 entries at ¥1,000 pay 45, 25, 18 and 12 per cent, to the nearest ¥100.
  const paid = [
    ["1st", "髙橋 葵", "¥9,900"],
    ["2nd", "Łucja Żółć", "¥5,500"],
    ["3rd", "Фёдор Щукин", "¥4,000"],
    ["4th", "𠮷田 陽", "¥2,600"],
  ];
  for (const facts of paid) {
    const shown = async () =>
      (await projector.texts(id("placing"))).find((placing) => placing.includes(facts[1])) ?? "";
    for (const fact of facts)
      await expect.poll(async () => (await shown()).toLowerCase()).toContain(fact.toLowerCase());
  }

  await app.desk.click("Print results");
  const places = (await director.readSheet()).filter((line) => /^\d+(st|nd|rd|th) /.test(line));
  expect(places.slice(0, 4)).toEqual(paid.map((facts) => facts.join(" ")));
  expect(places.map((line) => parseInt(line))).toEqual(Array.from({ length: 21 }, (_, index) => index + 1));
  out.forEach((name, index) => expect(places[20 - index]).toContain(name));

  await app.desk.click("Cash");
  await app.desk.click("Ledger");
  await app.desk.sees("In ¥22,000 Out ¥22,000 Balance ¥0");
}, 400_000);

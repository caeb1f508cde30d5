// The whole venue: the built app, with Chromium as its TV, its phones and its second desk.

import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { sharing } from "../scripts/screenshots/sharing";
import { beginTour } from "../scripts/screenshots/tour";
import { App } from "./harness/app";
import { Director, names, NOTICE } from "./harness/director";
import { ask, pair, playerOf, signIn } from "./harness/network";
import { TILES } from "./harness/quiz-round";

const YOUR_SEAT = "[data-testid=your-seat]";

test("a bust from a phone reaches a screen and the mover's page, and all three carry on after a kill", async () => {
  const director = await Director.launch({ shares: true });
  const { app } = director;
  const links = await app.links();
  await director.run(names(8));
  await app.desk.click("Home");
  await app.desk.click("Sharing is on");
  await app.desk.click("Turn sharing off");
  await expect.poll(() => ask(playerOf(links), "watch_player").catch(({ code }) => code)).toBe("ECONNREFUSED");
  await app.desk.click("Turn sharing on");
  await app.desk.sees(links.players);

  const screen = await app.browse(links.screens, "tv");
  await screen.sees("Screen 1");
  expect(await screen.text()).not.toContain("Friday");
  await app.desk.click("Friday", "[aria-label='Screen 1']");
  await screen.sees("8 / 8");

  await app.desk.click("Pair a floor phone");
  await app.desk.sees("It works once", "dialog");
  const code = await app.desk.text("[data-testid=pairing-code]");
  const floor = await app.browse(`${links.staff}#${code.replace(" ", "")}`, "phone");
  await floor.fill("Name of this device", "Floor phone");
  await floor.click("Ask to be let in");
  await floor.sees("Waiting for the desk");
  await app.desk.sees(/\d{4}/.exec(await floor.text())![0], "dialog");
  await app.desk.click("Approve");

  // With six left, both tables become the final one, so someone at the second is sure to move.
  await app.desk.click("Home");
  await app.desk.click("Friday");
  await expect.poll(() => director.tableSizes()).toEqual([4, 4]);
  const [first, [mover]] = await director.tables();
  const player = await app.browse(links.players, "phone");
  await player.click("Pick your name");
  await player.click(mover);
  await player.sees("Table 2", YOUR_SEAT);
  const bytes = await player.run(() =>
    performance.getEntries().reduce((sum, it) => sum + ((it as PerformanceResourceTiming).transferSize ?? 0), 0),
  );
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(200_000);

  await floor.click("Table 1");
  for (const name of first.slice(0, 2)) {
    await floor.click(name, "main");
    await floor.click(`Bust ${name}`);
    await floor.sees(`${name} out in`, NOTICE);
  }
  await player.sees("Please move to Table 1", "dialog");
  const [, seat] = /Seat (\d)/.exec(await player.text(`dialog ${YOUR_SEAT}`))!;
  await screen.sees(mover);
  await screen.sees(`Table 1, seat ${seat}`);
  await app.desk.sees(`Undo: ${first[1]} out in 7th (Floor phone)`);

  await app.kill();
  await screen.sees("Connection lost");
  for (const phone of [floor, player]) await phone.sees("Offline");
  await floor.click("Undo");
  await floor.sees("nothing was sent", NOTICE);
  await player.click("Got it");
  const time = await player.text("[role=timer]");
  await expect.poll(() => player.text("[role=timer]")).not.toBe(time);

  await app.start();
  for (const page of [screen, floor, player])
    await expect.poll(() => page.text()).not.toMatch(/Offline|Connection lost/);
  await floor.click("To do");
  await floor.click("Confirm all");
  await floor.sees("Nothing at the moment");
  await director.bust(mover);
  await player.sees("You finished 6th");
  await screen.sees("5 / 8");
  await app.desk.click("Record");
  await app.desk.sees(`${first[0]} out in 8th Floor phone`, "main");
});

test("a night of each game is run through a second desk, while the main desk keeps its own screen", async () => {
  const main = await Director.launch({ shares: true });
  const { app } = main;
  const links = await app.links();
  const desk = await signIn(await app.browse(links.staff, "laptop"), await pair(app.desk, links, "desk", "Door"));
  const director = main.at(desk);
  await desk.sees("Welcome to Gyoji");
  expect(await desk.text()).not.toMatch(/Backups|Sharing/);

  await director.run(names(7));
  await app.desk.sees("Running Friday");
  await expect.poll(() => director.tableSizes()).toEqual([3, 4]);
  const [[atFirstTable]] = await director.tables();
  const seat = await desk.run(
    () =>
      document
        .querySelector("main section[aria-label^=Table] button:enabled b")!
        .closest("button")!
        .innerText.match(/\d/)![0],
  );
  await director.enter(`1-${seat}`);
  await desk.sees(atFirstTable, "dialog");
  await desk.press("Escape");
  for (const name of names(7).slice(1)) await director.bust(name);
  await desk.sees("Finished", "header");
  await desk.click("Print", "header");
  await desk.click("Print Results");
  await expect.poll(() => readdirSync(app.folder)).toContainEqual(expect.stringMatching(/Friday-results\.pdf$/i));

  await desk.click("Home");
  await desk.click("New Sit & Go");
  await desk.fill("Buy-in", "1000");
  await desk.click("Open the lobby");
  await desk.sees("Free seat");
  for (const name of names(4)) await director.enter(name);
  await desk.click("Spin and start");
  await desk.click("Skip");
  await desk.sees("Pause");
  for (const name of names(4).slice(1)) await director.bust(name);
  await desk.sees("Same four again");

  await desk.click("Home");
  await desk.click("New quiz");
  await desk.click("Swedish10 Short");
  await desk.fill("Name", "Heat");
  await desk.click("Create and register players");
  await desk.sees("Nobody has registered yet");
  for (const name of names(2)) await director.enter(name);
  await desk.sees("Player B", TILES);
  await desk.press("Control", "Enter");
  await desk.sees("Through");
  for (const key of "11111112222222") await desk.press(key);
  await desk.sees("Completed", "header");

  await app.kill();
  const statuses = JSON.parse(app.cli(["list"])).map(({ status }: { status: string }) => status);
  expect(statuses).toEqual(["completed", "completed", "completed"]);
});

test.each(["en", "ja"])("every page is accessible and fits its device (%s)", async (language) => {
  const app = new App({ shares: true });
  onTestFinished(() => app.close());
  const faults: string[] = [];
  const tour = await beginTour(await app.start(), language, {
    isFull: true,
    sheet: () => undefined,
    async screen(name, window) {
      const scrollsSideways = () =>
        [...document.querySelectorAll("body, main, dialog")].some((it) => it.scrollWidth > it.clientWidth);
      const found = [
        ...(await window.accessibilityViolations()),
        ...((await window.run(scrollsSideways)) ? ["too wide"] : []),
      ];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    },
  });
  await sharing(tour);
  expect(faults).toEqual([]);
});

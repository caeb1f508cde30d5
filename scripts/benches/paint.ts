// From the click that busts a player to the projector's paint, in a small field and a large one.

import { setTimeout as sleep } from "node:timers/promises";
import { median, nightOf, printTable } from "./shared";

const FIELDS = [54, 10_000];
const CLICKS = 25;

/** Notes the time once the frame that first shows this count has been drawn. */
function awaitCount(count: string) {
  const observer = new MutationObserver(() => {
    if (!document.body.textContent!.includes(count)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (document.body.dataset.painted = `${Date.now()}`)));
  });
  delete document.body.dataset.painted;
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** Clicks after a short delay, so that the WebDriver is idle by then. */
function clickSoon(button: HTMLElement) {
  setTimeout(() => {
    document.body.dataset.clicked = `${Date.now()}`;
    button.click();
  }, 300);
}

const nights: (Awaited<ReturnType<typeof nightOf>> & { players: number; times: number[] })[] = [];
for (const players of FIELDS) nights.push({ players, times: [], ...(await nightOf(players)) });
for (let click = 1; click <= CLICKS; click++) {
  for (const { players, times, app, night, projector } of nights) {
    await projector.run(awaitCount, `${(players - click).toLocaleString("en")} / `);
    await app.desk.fill("Search", `Player ${2 * click}`);
    await app.desk.press("Enter");
    await app.desk.run(clickSoon, (await app.desk.control("Bust in")) as never);
    await sleep(1200);
    const clicked = await app.desk.run(() => Number(document.body.dataset.clicked));
    const painted = await projector.run(() => Number(document.body.dataset.painted));
    if (!(painted >= clicked)) throw new Error(`Click ${click} was not seen on the projector`);
    times.push(painted - clicked);
    await night.play({ op: "confirm_moves" });
  }
}
printTable(
  ["Players", "Median, ms", "Against the first"],
  nights.map(({ players, times }) => [`${players}`, `${median(times)}`, median(times) / median(nights[0].times)]),
);
for (const { app } of nights) await app.close();

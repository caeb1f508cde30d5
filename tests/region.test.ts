// The built app on a computer that shows English, and is set to Germany's region.

import { expect, test } from "vitest";
import { Director } from "./harness/director";

test("figures, the currency, the paper and the CSV follow the region and not the language", async () => {
  const director = await Director.launch({ env: { LC_NUMERIC: "de_DE.UTF-8" } });
  const { app } = director;
  const { desk } = app;
  await desk.click("New tournament");
  await desk.fill("Name", "Freitag");
  await desk.fill("Buy-in", "1.012,50");
  await desk.click("Create and register players");
  await director.pasteList(["Ada", "Ben"]);
  await expect.poll(() => desk.text("body")).toMatch(/2\.025\s€/);
  await desk.click("Projector");
  const projector = await app.projector();
  await expect.poll(() => projector.text("body")).toMatch(/1\.012,50\s€/);

  await desk.click("Print");
  expect(await desk.text("dialog [aria-pressed=true]")).toContain("A4");
  await desk.click("Print Structure");
  expect((await director.readSheet()).join("\n")).toContain("€1.012,50");
});

test("the browser's own menu opens only in a text field", async () => {
  const { desk } = (await Director.launch()).app;
  await desk.click("New tournament");
  await desk.sees("Buy-in");
  const opensOn = (selector) =>
    desk.run(
      (it) =>
        document.querySelector(it).dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
      selector,
    );
  expect([await opensOn("h1"), await opensOn("input")]).toEqual([false, true]);
});

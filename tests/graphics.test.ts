// Which of WebKit's renderers draws the built app on a computer with no graphics card.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Director, names } from "./harness/director";

/** Runs a night, and says whether its pages have the thread that draws through a card. */
async function drawsThroughCard(setting: string | undefined) {
  const director = await Director.launch({ env: { WEBKIT_DISABLE_DMABUF_RENDERER: setting } });
  const { app } = director;
  await director.run(names(6));
  await app.desk.click("Projector");
  const projector = await app.projector();
  await director.bust(names(6)[0]);
  await projector.sees("5 / 6");
  const threads = execFileSync("ps", ["-L", "-o", "comm=", "--ppid", `${app.process}`], { encoding: "utf8" });
  return threads.includes("Compositor");
}

describe.skipIf(existsSync("/dev/dri"))("with no graphics card", () => {
  test("the app paints directly", async () => {
    expect(await drawsThroughCard(undefined)).toBe(false);
  });

  test("the user's own setting wins, as it does for the other tests", async () => {
    expect(await drawsThroughCard("0")).toBe(true);
  });
});

// The figures that the core fills in as a form's settings are switched on.

import { expect, test } from "vitest";
import type { Settings } from "../ui/src/bindings";
import { Director } from "./harness/director";

test("rebuys and a new level start as the core suggests, before the game and in its settings", async () => {
  const director = await Director.launch();
  const { desk } = director;
  const stored = () => desk.invoke<Settings>("settings", { game: 1 });
  await director.create("Friday", "3000", async () => {
    await desk.click("Rebuys and add-ons");
    await desk.click("On", "details[open]");
    await desk.control("Rebuy price");
  });
  const { structure, rebuy, starting_chips } = await stored();
  expect(rebuy).toMatchObject({ price: 3000, chips: starting_chips });

  await desk.click("Settings");
  await desk.click("Blind structure");
  await desk.click("Add a level");
  await expect.poll(async () => (await stored()).structure.slice(0, -1)).toEqual(structure);
});

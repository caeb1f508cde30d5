// Gyoji's own sounds, as the built app makes them.

import { expect, test } from "vitest";
import { Director } from "./harness/director";
import { listen } from "./harness/sounds";

test("every sound can be heard without clipping, and is made only once", async () => {
  const { desk } = await Director.launch();
  await desk.run(listen);
  await desk.click("Preferences");
  await desk.sees("New level");
  async function playAll() {
    const count = await desk.run(() => {
      const buttons = [...document.querySelectorAll("dialog button:has(.lucide-volume-2)")];
      buttons.forEach((button) => button.click());
      return buttons.length;
    });
    await expect.poll(() => desk.run(() => window.played.length)).toBe(count);
    return desk.run(() => ({ played: window.played.splice(0), oscillators: window.oscillators }));
  }

  const first = await playAll();
  expect(first.played).toHaveLength(12);
  expect(first.played.filter(({ peak }) => peak < 0.1 || peak > 1)).toEqual([]);
  expect(first.oscillators).toBeGreaterThan(0);
  expect((await playAll()).oscillators).toBe(first.oscillators);
});

test("sounds that overlap share a context, which is closed after them", async () => {
  const { desk } = await Director.launch();
  await desk.run(listen);
  await desk.click("Preferences");
  const states = () => desk.run(() => [...window.contexts].map(({ state }) => state));
  await desk.click("New level");
  await desk.click("New level");
  await expect.poll(() => desk.run(() => window.played.length)).toBe(2);
  await expect.poll(states, { timeout: 20_000 }).toEqual(["closed"]);
  await desk.click("New level");
  await expect.poll(states).toEqual(["closed", "running"]);
});

import { expect } from "vitest";
import type { App } from "../harness/app";
import type { AppWindow } from "../harness/window";
import { faultsOf } from "./faults";

/** The scene is up and says `words`, with nothing cut off, covered or faint at either size. */
export async function expectSceneOn(app: App, wall: AppWindow, scene: string, ...words: string[]) {
  await expect.poll(() => wall.texts(`[data-scene=${scene}]`)).not.toEqual([]);
  for (const word of words) await wall.sees(word);
  const sizes = [
    [1024, 768],
    [1920, 1080],
  ];
  // Starting with the size that the window has saves a resize.
  if ((await wall.run(() => innerWidth)) === 1920) sizes.reverse();
  for (const [width, height] of sizes) {
    await app.resize(wall, "Gyoji 1", width, height);
    await expect.poll(() => faultsOf(wall), { message: `${scene} at ${width}` }).toEqual([]);
  }
}

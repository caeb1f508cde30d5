import { expect } from "vitest";
import type { App } from "../harness/app";
import type { AppWindow } from "../harness/window";
import { faultsOf } from "./faults";

/** Expects the scene to show `words`, with nothing cut off, covered or faint, at 1024×768 and at 1920×1080. */
export async function expectSceneOn(app: App, projector: AppWindow, scene: string, ...words: string[]) {
  await expect.poll(() => projector.texts(`[data-scene=${scene}]`)).not.toEqual([]);
  for (const word of words) await projector.sees(word);
  const sizes = [
    [1024, 768],
    [1920, 1080],
  ];
  // Starting with the size that the window has saves a resize.
  if ((await projector.run(() => innerWidth)) === 1920) sizes.reverse();
  for (const [width, height] of sizes) {
    await app.resize(projector, "Gyoji 1", width, height);
    await expect.poll(() => faultsOf(projector), { message: `${scene} at ${width}` }).toEqual([]);
  }
}

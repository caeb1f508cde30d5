// That the built app's windows give memory back. `scripts/bench soak` measures how much they keep.

import { expect, test } from "vitest";
import { Director, names } from "./harness/director";

/** Too little to force a collection, so it waits for WebKit's timer. */
function dropGarbage() {
  window.isCollected = false;
  window.registry = new FinalizationRegistry(() => (window.isCollected = true));
  for (let count = 0; count < 100; count++) window.registry.register(new Array(1000).fill(count), null);
}

test("a window that never stops animating still has its garbage collected", async () => {
  const director = await Director.launch();
  await director.run(names(6));
  await director.app.desk.click("Projector");
  const projector = await director.app.projector();
  await projector.run(() => {
    const animate = () => requestAnimationFrame(animate);
    animate();
  });

  // Twice, since the first may meet a collection that the page's start had nearly forced.
  for (let round = 0; round < 2; round++) {
    await projector.run(dropGarbage);
    await expect.poll(() => projector.run(() => window.isCollected), { timeout: 60_000, interval: 1000 }).toBe(true);
  }
});

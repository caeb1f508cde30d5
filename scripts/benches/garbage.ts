// Makes WebKit collect all of a page's garbage. Left alone it puts that off until there is some 50 MB of it.

import { setTimeout as sleep } from "node:timers/promises";
import type { AppWindow } from "../../tests/harness/window";

/** How long freed memory takes to go back to the system. */
const RETURNING_SECONDS = 10;

interface Planted {
  held?: object;
  planted: WeakRef<object>;
}

/** Leaves an object to grow old in each page. Only a full collection frees an old one, so it shows that there was one. */
export async function plantGarbage(windows: AppWindow[]) {
  for (const page of windows) {
    await page.run(() => {
      const held = {};
      Object.assign(window, { held, planted: new WeakRef(held) } satisfies Planted);
    });
  }
}

export async function collectGarbage(windows: AppWindow[]) {
  for (const page of windows) {
    await page.run(() => {
      delete (window as unknown as Planted).held;
      // A page has few slots for these. When they run out, WebKit collects everything to find a free one.
      for (let slot = 0; slot < 20; slot++) new WebAssembly.Memory({ initial: 1 });
    });
    const remains = await page.run(() => Boolean((window as unknown as Planted).planted.deref()));
    if (remains) throw new Error("WebKit did not collect its garbage");
  }
  await sleep(RETURNING_SECONDS * 1000);
}

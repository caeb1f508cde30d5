// How a browser becomes a screen, and stays the same one.

import { commands } from "../../bindings";
import { explain } from "../../kit/failure";
import { identifyAs } from "../../kit/remote/send";
import { stored } from "../../kit/remote/stored";

/** Anything after `?` in the address makes another screen in the same browser, as a stream's sources need. */
const key = stored(`gyoji-screen${location.search}`);

export function joinAsScreen(): void {
  identifyAs({ key: key.get, onUnknown: () => key.set(null) });
  // A browser goes full screen only when someone asks it to.
  addEventListener("click", () => {
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
  });
}

/** A screen that the desk has removed joins again, under a new number. */
export const watchAsScreen: typeof commands.watchRoom = async (seen) => {
  try {
    // With no key this gives nothing, and shows that the host can be reached.
    const update = await commands.watchRoom(seen);
    if (key.get() !== null) return update;
  } catch (error) {
    if (explain(error).failure.code !== "not_for_this_device") throw error;
  }
  key.set(await commands.joinAsScreen());
  return commands.watchRoom(null);
};

// WebKit caches each style under the identity of the custom properties that it inherits. Beneath container units those
// are new every time, so the cache only grows: by some 30 KB a command. A change to the set of fonts empties it.

import { useEffect } from "react";
import type { RefObject } from "react";

const CHANGES_BETWEEN_SWEEPS = 200;
/** Emptying the cache restyles the whole page, so it waits until the latest change has been drawn. */
const DELAY_MS = 500;

function sweep() {
  const unused = new FontFace("Unused", "local(Unused)");
  document.fonts.add(unused);
  document.fonts.delete(unused);
}

/** Keeps a window's memory from growing through a long night, as this element's children change. */
export function useStyleSweeping(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let changes = 0;
    const observer = new MutationObserver((records) => {
      changes += records.length;
      if (changes < CHANGES_BETWEEN_SWEEPS) return;
      changes = 0;
      window.setTimeout(sweep, DELAY_MS);
    });
    if (ref.current) observer.observe(ref.current, { subtree: true, childList: true });
    return () => observer.disconnect();
  }, [ref]);
}

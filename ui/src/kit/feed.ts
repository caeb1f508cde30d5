// How a window follows the core.

import { useEffect, useState } from "react";
import type { Cue, Explained, Update } from "../bindings";
import { explain } from "./failure";
import { synchronise } from "./time";

/** The core sends an update about every three seconds. */
const SILENCE_MS = 6000;

export interface Feed<Frame> {
  frame: Frame | null;
  /** The core has not been heard from, so the frame may be out of date. */
  stale: boolean;
  /** Why the core last refused. */
  failure: Explained | null;
}

/** Resolves once there is an update after `seen`, or to `null` when that feed has ended. */
type Watch<Frame> = (seen: number | null) => Promise<Update<Frame> | null>;

/** Follows the core's feed, and reconnects when updates stop. Both functions must be stable between renders. */
export function useFeed<Frame>(watch: Watch<Frame>, onCue?: (cue: Cue) => void): Feed<Frame> {
  const [feed, setFeed] = useState<Feed<Frame>>({ frame: null, stale: false, failure: null });

  useEffect(() => {
    let watchdog: number | undefined;
    let latestTry = 0;

    function expectMore() {
      window.clearTimeout(watchdog);
      watchdog = window.setTimeout(() => {
        setFeed((feed) => ({ ...feed, stale: true }));
        void follow();
      }, SILENCE_MS);
    }

    function take({ now, frame, cues }: Update<Frame>) {
      synchronise(now);
      expectMore();
      setFeed((feed) => (frame || feed.stale ? { frame: frame ?? feed.frame, stale: false, failure: null } : feed));
      cues.forEach((cue) => onCue?.(cue));
    }

    async function follow() {
      const thisTry = ++latestTry;
      expectMore();
      try {
        for (let update = await watch(null); update && thisTry === latestTry; update = await watch(update.sequence)) {
          take(update);
        }
      } catch (error) {
        if (thisTry === latestTry) setFeed((feed) => ({ ...feed, failure: explain(error) }));
      }
    }

    void follow();
    return () => {
      latestTry++;
      window.clearTimeout(watchdog);
    };
  }, [watch, onCue]);

  return feed;
}

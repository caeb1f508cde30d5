// How a window follows the core.

import { useEffect, useState } from "react";
import type { Cue, Explained, Update } from "../bindings";
import { explain } from "./failure";
import { synchronise } from "./time";
import { queryClient } from "./useQueryAt";

/** The core sends an update about every three seconds. */
const SILENCE_MS = 6000;
const OFFLINE_RETRY_MS = 1000;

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
    let wasOffline = false;

    function expectMore(within = SILENCE_MS) {
      window.clearTimeout(watchdog);
      watchdog = window.setTimeout(() => {
        setFeed((feed) => ({ ...feed, stale: true }));
        void follow();
      }, within);
    }

    function take({ now, frame, cues }: Update<Frame>) {
      synchronise(now);
      // Lists that could not be fetched meanwhile would otherwise wait for the next change.
      if (wasOffline) void queryClient.invalidateQueries();
      wasOffline = false;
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
        const failure = explain(error);
        const isOffline = failure.failure.code === "offline";
        wasOffline ||= isOffline;
        if (thisTry !== latestTry) return;
        setFeed((feed) => (isOffline ? { ...feed, stale: true } : { ...feed, failure }));
        if (isOffline) expectMore(OFFLINE_RETRY_MS);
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

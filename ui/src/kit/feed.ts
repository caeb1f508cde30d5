// A window's subscription to the core.

import { Channel } from "@tauri-apps/api/core";
import { useEffect, useState } from "react";
import type { Cue, Explained, Update } from "../bindings";
import { explain } from "./failure";
import { synchronise } from "./time";

/** The core speaks about every two seconds. */
const SILENCE_MS = 5000;

export interface Feed<Frame> {
  frame: Frame | null;
  /** The core has not been heard from, so the frame may be out of date. */
  stale: boolean;
  /** Why the last try to subscribe failed. */
  failure: Explained | null;
}

type Subscribe<Frame> = (updates: Channel<Update<Frame>>) => Promise<unknown>;

/** Follows the core, and subscribes anew whenever it falls silent. Both functions must keep their identity. */
export function useFeed<Frame>(subscribe: Subscribe<Frame>, onCue?: (cue: Cue) => void): Feed<Frame> {
  const [feed, setFeed] = useState<Feed<Frame>>({ frame: null, stale: false, failure: null });

  useEffect(() => {
    let watchdog: number | undefined;
    let current: Channel<Update<Frame>> | null = null;

    function expectMore() {
      window.clearTimeout(watchdog);
      watchdog = window.setTimeout(() => {
        setFeed((feed) => ({ ...feed, stale: true }));
        connect();
      }, SILENCE_MS);
    }

    function connect() {
      let latest = -1;
      const channel = new Channel<Update<Frame>>(({ sequence, now, frame, cues }) => {
        if (channel !== current || sequence <= latest) return;
        latest = sequence;
        synchronise(now);
        expectMore();
        setFeed((feed) => (frame || feed.stale ? { frame: frame ?? feed.frame, stale: false, failure: null } : feed));
        cues.forEach((cue) => onCue?.(cue));
      });
      current = channel;
      expectMore();
      subscribe(channel).catch((error: unknown) => setFeed((feed) => ({ ...feed, failure: explain(error) })));
    }

    connect();
    return () => {
      current = null;
      window.clearTimeout(watchdog);
    };
  }, [subscribe, onCue]);

  return feed;
}

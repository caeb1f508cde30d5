import { useEffect, useState } from "react";
import type { Instant, Span } from "../../bindings";
import { coreNow } from "../../kit/time";

/** The time, renewed only as each of `moments` passes: for what changes now and then, not every second. */
export function useNowAt(moments: Instant[], ahead: Span): Instant {
  const [wakes, setWakes] = useState(0);
  const now = coreNow(ahead);
  const next = Math.min(...moments.filter((moment) => moment > now));
  useEffect(() => {
    if (next === Infinity) return undefined;
    // A second at most, since a window's timers may stand still through a sleep while the core's time runs on.
    let timer: number;
    const wait = () => {
      const left = next - coreNow(ahead);
      if (left <= 0) setWakes(wakes + 1);
      else timer = window.setTimeout(wait, Math.min(left + 2, 1000));
    };
    timer = window.setTimeout(wait);
    return () => window.clearTimeout(timer);
  }, [next, ahead, wakes]);
  return now;
}

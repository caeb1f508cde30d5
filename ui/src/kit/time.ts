// The core's time, as a window knows it. A window only displays the time; the core keeps every deadline.

import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import type { Countdown, Instant, Span } from "../bindings";

export const MINUTE: Span = 60_000;

/** An update that arrives later than this is taken to mean that the window's own timer is off. */
const TOLERATED_DELAY: Span = 400;

let offset: Span | null = null;

/** Every update arrives a little late, so the one that gives the latest time is the most accurate. */
export function synchronise(now: Instant): void {
  const measured = now - performance.now();
  if (offset === null || measured > offset || measured < offset - TOLERATED_DELAY) offset = measured;
}

/** `ahead` is how far a game's time runs ahead of the core's. It comes from the game's view. */
export function coreNow(ahead: Span = 0): Instant {
  return performance.now() + (offset ?? 0) + ahead;
}

/** Calls `tick` just as each whole second before or after `beat` passes, until the returned function is called. */
export function onEachSecond(beat: Instant, ahead: Span, tick: () => void): () => void {
  let timer: number;
  const wait = () => {
    const untilNext = (((beat - coreNow(ahead)) % 1000) + 1000) % 1000;
    timer = window.setTimeout(() => {
      // Set first, so that a tick which ends the ticking clears it.
      wait();
      tick();
      // WebKit lays out one contained box by itself, but for two at once it lays out and paints the whole window.
      // A hit test finishes this box's layout. Asking for a size would leave a part of it to be merged with the next.
      document.elementFromPoint(0, 0);
    }, untilNext + 2);
  };
  wait();
  return () => window.clearTimeout(timer);
}

/** The time, renewed once a second, in step with `beat`. `null` holds still. */
export function useNow(ahead: Span, beat: Instant | null = 0): Instant {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (beat === null) return undefined;
    return onEachSecond(beat, ahead, () => flushSync(() => setTicks((ticks) => ticks + 1)));
  }, [ahead, beat]);
  return coreNow(ahead);
}

export function timeLeft(countdown: Countdown, now: Instant): Span {
  return countdown.kind === "held" ? countdown.left : Math.max(0, countdown.until - now);
}

export function useTimeLeft(countdown: Countdown, ahead: Span): Span {
  return timeLeft(countdown, useNow(ahead, countdown.kind === "running" ? countdown.until : null));
}

/** The computer's time at a moment of a game, even if the computer's clock has been changed since launch. */
export function computerTime(at: Instant, ahead: Span): number {
  return at + Math.round((Date.now() - coreNow(ahead)) / 2000) * 2000;
}

/** The inverse of `computerTime`. */
export function gameTime(onTheComputer: number, ahead: Span): Instant {
  return onTheComputer - computerTime(0, ahead);
}

/** `05:23` or `1:05:23`. It rounds up, so a level shows its full length first and 00:01 last. */
export function clockFace(left: Span): string {
  const seconds = Math.ceil(left / 1000);
  const pad = (value: number) => String(value).padStart(2, "0");
  const rest = `${pad(Math.floor(seconds / 60) % 60)}:${pad(seconds % 60)}`;
  return seconds >= 3600 ? `${Math.floor(seconds / 3600)}:${rest}` : rest;
}

import type { Announcement, Headline, Instant, Span } from "../../bindings";

const AIR_TIME: Span = 6000;

export interface Slot {
  headline: Headline;
  from: Instant;
  until: Instant;
}

/**
 * Each gets its turn, as soon as the one before has had its own. Nothing is remembered, so every window agrees,
 * a reloaded one does not replay old news, and what was undone is simply gone.
 */
export function schedule(announcements: Announcement[]): Slot[] {
  const slots: Slot[] = [];
  for (const { at, headline } of announcements) {
    const from = Math.max(at, slots.at(-1)?.until ?? at);
    slots.push({ headline, from, until: from + AIR_TIME });
  }
  return slots;
}

/** A window's time is slightly behind the core's, so the first slot is shown even if it seems not to have begun. */
export function onAir(slots: Slot[], now: Instant): Slot | undefined {
  return slots.find(({ until }) => now < until);
}

import type { EntryWindow, Span } from "../../bindings";
import type { Locale } from "../../kit/locale";
import { computerTime } from "../../kit/time";

/** Whether players may still enter, and until when. While the clock is paused it names a level, not a time. */
export function entryNotice(what: "registration" | "reentry", window: EntryWindow, ahead: Span, locale: Locale) {
  const { t, timeOfDay } = locale;
  if (window.kind !== "through_level") return t(`projector_poker.${what}_${window.kind}`);
  return window.closes?.kind === "running"
    ? t(`projector_poker.${what}_closes`, { time: timeOfDay(computerTime(window.closes.until, ahead)) })
    : t(`projector_poker.${what}_through_level`, { level: window.level });
}

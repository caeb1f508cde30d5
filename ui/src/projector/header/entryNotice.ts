import type { EntryWindow, Span } from "../../bindings";
import type { Locale } from "../../kit/locale";
import { wallTime } from "../../kit/time";

/** Whether one may still enter, and until when. A clock that stands has no time of day to give, so it gives the level. */
export function entryNotice(what: "registration" | "reentry", window: EntryWindow, ahead: Span, locale: Locale) {
  const { t, timeOfDay } = locale;
  if (window.kind !== "through_level") return t(`room.${what}_${window.kind}`);
  return window.closes?.kind === "running"
    ? t(`room.${what}_closes`, { time: timeOfDay(wallTime(window.closes.until, ahead)) })
    : t(`room.${what}_through_level`, { level: window.level });
}

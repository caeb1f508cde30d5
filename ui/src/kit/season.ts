// A season's figures in words, for the desk and the room.

import type { Points, SeasonPage } from "../bindings";
import type { Locale } from "./locale";

export function pointsText(hundredths: Points, { number }: Locale): string {
  return number(hundredths / 100);
}

/** What the standings are made of. */
export function progressText({ games, best }: SeasonPage, { t }: Locale): string {
  const after = t("seasons.after_games", { count: games });
  return best === null ? after : `${after} · ${t("seasons.best_count", { count: best })}`;
}

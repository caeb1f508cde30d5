import type { SeasonPage } from "../bindings";
import type { Locale } from "./locale";

/** How many games have been played, and how many of them count. */
export function progressText({ games, best }: SeasonPage, { t }: Locale): string {
  const after = t("seasons.after_games", { count: games });
  return best === null ? after : `${after} · ${t("seasons.best_count", { count: best })}`;
}

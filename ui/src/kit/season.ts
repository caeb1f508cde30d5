import type { SeasonPage } from "../bindings";
import type { Locale } from "./locale";

/** What the standings are made of. */
export function progressText({ games, best }: SeasonPage, { t }: Locale): string {
  const after = t("seasons.after_games", { count: games });
  return best === null ? after : `${after} · ${t("seasons.best_count", { count: best })}`;
}

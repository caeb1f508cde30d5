import type { Amount, Points, SeasonPage } from "../bindings";
import type { Locale } from "./locale";

/** How many games have been played, and how many of them count. */
export function progressText({ games, best }: SeasonPage, { t }: Locale): string {
  const after = t("seasons.after_games", { count: games });
  return best === null ? after : `${after} · ${t("seasons.best_count", { count: best })}`;
}

/** A sentence for each game that the formula has no value for. */
export function unscoredTexts({ unscored }: SeasonPage, { t }: Locale): string[] {
  return unscored.flatMap(({ name, unscored: why }) =>
    why ? t("league.unscored", { name, why: t(`league.no_value_${why}`) }) : [],
  );
}

/** Amounts in different currencies are not added up. */
export function winningsText(winnings: Amount[], { money }: Locale): string {
  return winnings.map(({ amount, currency }) => money(amount, currency)).join(" + ");
}

export const signedPoints = (points: Points, { signed }: Locale) => signed(points / 100);

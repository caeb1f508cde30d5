// A round's rule in a few words, for the desk's panel and the board's header.

import type { Board, RuleView } from "../../bindings";
import type { Locale } from "../locale";

/** The format with its numbers, such as 7○3×. */
export function titleOf({ rule, set }: Pick<Board, "rule" | "set">, { t }: Locale): string {
  if (!rule) return t("formats.paper");
  if (set?.to_win) return t("projector_quiz.first_to", { count: set.to_win });
  if (set && rule.format === "counter") return t("formats.time_race");
  if (rule.is_house_rule) return t("formats.house_rule");
  return t(`formats.title_${rule.format}`, { win: rule.win_point, lose: rule.lose_point });
}

export function placesOf({ rule, teams, qualifiers, set }: Board, { t }: Locale): string | null {
  if (qualifiers === null || (set?.to_win && qualifiers === 1)) return null;
  if (!rule) return t("quiz.paper_qualifiers", { count: qualifiers });
  return t(teams.length > 0 ? "projector_quiz.team_places" : "projector_quiz.places", { count: qualifiers });
}

/** What an answer is worth, what wins and what puts a player out, unless the title has said it all. */
export function termsOf({ rule, set }: Board, locale: Locale): string[] {
  if (!rule || (rule.format === "right_wrong" && !rule.is_house_rule && !set)) return [];
  const { t, signed } = locale;
  const stakes =
    rule.stakes && t("projector_quiz.stakes", { gain: signed(rule.stakes[0]), loss: signed(rule.stakes[1]) });
  return [stakes, winning(rule, Boolean(set?.to_win), locale), goingOut(rule, locale)].filter((term) => term !== null);
}

function winning({ scoring, win, goal, counts_answers, has_tiers }: RuleView, takesSet: boolean, { t }: Locale) {
  if (scoring === "panels") return t("projector_quiz.wins_panels");
  if (win === "never") return null;
  if (win === "last_standing") return t("projector_quiz.wins_last_standing", { goal });
  const isInAnswers = counts_answers || win === "correct";
  if (takesSet) return t(isInAnswers ? "projector_quiz.wins_set" : "projector_quiz.wins_set_points", { goal });
  if (has_tiers && isInAnswers) return t("projector_quiz.wins_correct", { goal });
  if (isInAnswers) return t("projector_quiz.wins_circles", { goal });
  if (scoring === "stages") return t("projector_quiz.wins_stages", { goal });
  return t(scoring === "aql" ? "projector_quiz.wins_match" : "projector_quiz.wins_points", { goal });
}

function goingOut({ scoring, out, out_at: limit, has_tiers }: RuleView, { t, score }: Locale) {
  if (out === "never") return null;
  if (out === "points") return t("projector_quiz.out_points", { limit: score(limit) });
  if (scoring === "aql") return t("projector_quiz.out_locks", { limit });
  return t(has_tiers ? "projector_quiz.out_penalty" : "projector_quiz.out_crosses", { limit });
}

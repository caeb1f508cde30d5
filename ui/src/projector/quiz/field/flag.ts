import type { Board, Tile } from "../../../bindings";
import type { Locale } from "../../../kit/locale";

export interface Flag {
  kind: "tied" | "qualified" | "barred" | "reach" | "new_tier" | "streak" | "fatal";
  says: string;
}

export interface Circumstances {
  isTied: boolean;
  isInNewTier: boolean;
  /** The tile has a row of its own for a fatal miss. */
  showsSpare: boolean;
}

/** A tile has space for a word or two, so this picks the most important things to say. */
export function flagOf(tile: Tile, { isTied, isInNewTier, showsSpare }: Circumstances, { t }: Locale): Flag | null {
  const { risk, cannot_answer: bar } = tile;
  const isFatal = risk?.misses_left === 0 && !showsSpare;
  const withStreak = (says: string) => (risk?.is_on_streak ? t("projector_quiz.with_streak", { says }) : says);
  if (isTied) return { kind: "tied", says: t("projector_quiz.in_tie") };
  if (tile.qualifies && tile.state !== "win") return { kind: "qualified", says: t("projector_quiz.qualified") };
  if (bar?.kind === "sits_out") return { kind: "barred", says: t("projector_quiz.sits_out", { count: bar.questions }) };
  if (bar?.kind === "has_missed") return { kind: "barred", says: t("projector_quiz.has_missed") };
  if (bar?.kind === "is_locked") return { kind: "barred", says: t("projector_quiz.locked") };
  if (risk?.one_from_winning)
    return { kind: "reach", says: withStreak(t(isFatal ? "projector_quiz.reach_and_fatal" : "projector_quiz.reach")) };
  if (isFatal) return { kind: "fatal", says: withStreak(t("projector_quiz.fatal")) };
  if (isInNewTier) return { kind: "new_tier", says: t("projector_quiz.new_tier") };
  return risk?.is_on_streak ? { kind: "streak", says: t("projector_quiz.streak") } : null;
}

/** Where the player came from: the paper's rank if they sat one, or else their place in the round before. */
export function seedOf(
  { paper_rank, earlier_rank: rank }: Tile,
  { qualified_from: stage }: Board,
  { t, ordinal }: Locale,
): string | null {
  if (paper_rank !== null) return t("projector_quiz.paper_rank", { place: ordinal(paper_rank) });
  if (rank === null) return null;
  return stage === null
    ? t("projector_quiz.earlier_rank", { rank })
    : t("projector_quiz.qualified_as", { stage, rank });
}

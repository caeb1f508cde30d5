import type { Tile } from "../../../bindings";
import type { Locale } from "../../../kit/locale";

export interface Flag {
  kind: "tied" | "qualified" | "barred" | "reach" | "new_tier" | "streak" | "earlier_rank";
  says: string;
}

export interface Circumstances {
  isTied: boolean;
  isInNewTier: boolean;
}

/** A tile has space for a word or two, so this picks the most important thing to say. */
export function flagOf(tile: Tile, { isTied, isInNewTier }: Circumstances, { t }: Locale): Flag | null {
  const { risk, cannot_answer: bar, earlier_rank: rank } = tile;
  if (isTied) return { kind: "tied", says: t("board.in_tie") };
  if (tile.qualifies && tile.state !== "win") return { kind: "qualified", says: t("board.qualified") };
  if (bar?.kind === "sits_out") return { kind: "barred", says: t("board.sits_out", { count: bar.questions }) };
  if (bar?.kind === "has_missed") return { kind: "barred", says: t("board.has_missed") };
  if (risk?.one_from_winning) return { kind: "reach", says: t("board.reach") };
  if (isInNewTier) return { kind: "new_tier", says: t("board.new_tier") };
  if (risk?.is_on_streak) return { kind: "streak", says: t("board.streak") };
  return rank === null ? null : { kind: "earlier_rank", says: t("board.earlier_rank", { rank }) };
}

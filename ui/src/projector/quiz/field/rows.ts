// Which rows a round's tiles have beside the name and the score. They hold for the whole round, so no tile moves.

import { useMemo } from "react";

import type { Board, Tile } from "../../../bindings";
import { scoringShapes } from "./arrangement";

export interface Rows {
  /** The paper's rank, or the earlier round's. */
  seed: boolean;
  cost: boolean;
  spare: boolean;
  /** The sets taken, a relay's leg, or the colour of a player's panels. */
  extra: "sets" | "leg" | "colour" | null;
}

export function rowsOf({ rule, set, panels }: Board, tiles: Tile[]): Rows {
  return {
    seed: tiles.some((tile) => (tile.paper_rank ?? tile.earlier_rank) !== null),
    cost: rule?.shows_cost ?? false,
    spare: rule?.shows_spare ?? false,
    extra: set?.to_win ? "sets" : rule?.scoring === "relay" ? "leg" : panels && "colour",
  };
}

export const linesBelow = ({ cost, spare, extra }: Rows) => [cost, spare, extra].filter(Boolean).length;

export function useShapes(rows: Rows) {
  const [{ seed }, below] = [rows, linesBelow(rows)];
  return useMemo(() => scoringShapes(seed, below), [seed, below]);
}

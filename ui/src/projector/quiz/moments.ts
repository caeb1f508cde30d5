// What is shown only for a while. It follows from the time alone, so a reload or an undo replays nothing.

import type { AnswerView, Board, Instant, PlayerId, Span, Tile } from "../../bindings";

const ANSWER_TIME: Span = 2000;
const NEW_TIER_TIME: Span = 5000;
/** Short, as it covers the scores while play goes on. */
export const GLORY_TIME: Span = 3500;

export interface GlorySlot {
  tile: Tile;
  from: Instant;
  until: Instant;
}

export interface Moments {
  /** The one that has just been scored. */
  answer: AnswerView | null;
  glory: GlorySlot | null;
  inNewTier: PlayerId[];
}

type Happenings = Pick<Board, "tiles" | "latest">;

/** Winners are shown one after another, each for the same time. */
function glories(tiles: Tile[]): GlorySlot[] {
  const wins = tiles.flatMap((tile) =>
    tile.state === "win" && tile.finished_at !== null ? [{ tile, at: tile.finished_at }] : [],
  );
  const slots: GlorySlot[] = [];
  for (const { tile, at } of wins.sort((a, b) => a.at - b.at || a.tile.rank - b.tile.rank)) {
    const from = Math.max(at, slots.at(-1)?.until ?? at);
    slots.push({ tile, from, until: from + GLORY_TIME });
  }
  return slots;
}

/** A correction is not highlighted as a new answer. */
const answerEnds = ({ latest }: Happenings) =>
  latest && !latest.is_amended && !latest.void ? latest.at + ANSWER_TIME : -Infinity;

const newTierEnds = ({ risk }: Tile) => (risk?.tier_since ?? -Infinity) + NEW_TIER_TIME;

export function turningPoints(board: Happenings): Instant[] {
  return [answerEnds(board), ...board.tiles.map(newTierEnds), ...glories(board.tiles).map(({ until }) => until)];
}

export function momentsAt(board: Happenings, now: Instant): Moments {
  return {
    answer: now < answerEnds(board) ? (board.latest?.answer ?? null) : null,
    glory: glories(board.tiles).find(({ until }) => now < until) ?? null,
    inNewTier: board.tiles.filter((tile) => now < newTierEnds(tile)).map(({ person }) => person.id),
  };
}

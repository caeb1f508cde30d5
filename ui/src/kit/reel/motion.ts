// How the reel moves, for its picture and its sound alike. It follows from the time alone, never from the result.

import { REEL_SPIN } from "../../bindings";
import type { ReelFace, Instant, Span } from "../../bindings";

/** The cell that it stops on, counted from the one it starts on. */
export const LAST_CELL = 56;
/** No screen shows any part of a cell further than this from the mark. */
export const REACH = 3;
/** Above 2, the braking itself eases off, so the last cell creeps in. */
const EASE = 2.3;

/** How many cells have passed the mark. */
export function positionAt(elapsed: Span): number {
  const toGo = Math.min(1, Math.max(0, 1 - elapsed / REEL_SPIN));
  return LAST_CELL * (1 - toGo ** EASE);
}

/** When each edge between two cells passes the mark. */
export const TICKS: readonly Span[] = Array.from(
  { length: LAST_CELL },
  (_, cell) => REEL_SPIN * (1 - (1 - (cell + 0.5) / LAST_CELL) ** (1 / EASE)),
);

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/**
 * The face on each cell, from `-REACH` to `LAST_CELL + REACH`. Striding through the table mixes rare faces with common
 * ones and visits them all. The last cell is put in without moving the others, so nothing in view changes.
 */
export function cellsOf(
  faces: ReelFace[],
  began: Instant,
  landing: ReelFace | null,
): { cell: number; face: ReelFace }[] {
  let stride = Math.ceil(faces.length / 3);
  while (greatestDivisor(stride, faces.length) > 1) stride += 1;
  return Array.from({ length: LAST_CELL + 2 * REACH + 1 }, (_, index) => index).flatMap((index) => {
    const cell = index - REACH;
    const face = (cell === LAST_CELL && landing) || faces[(began + index * stride) % faces.length];
    return face ? [{ cell, face }] : [];
  });
}

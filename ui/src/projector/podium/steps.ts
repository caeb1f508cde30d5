import type { Placing } from "../../bindings";

const LOWEST_STEP = 3;
const MOST_ON_PODIUM = 5;

/** Who stands on the podium and who is listed under it. A tie is never split between the two. */
export function dividePlacings(placings: Placing[]): { steps: Placing[]; listed: Placing[] } {
  const fits = ({ place }: Placing) =>
    place <= LOWEST_STEP && placings.filter((other) => other.place <= place).length <= MOST_ON_PODIUM;
  return {
    steps: placings.filter(fits),
    listed: placings.filter((placing) => !fits(placing) && (placing.prize > 0 || placing.place <= LOWEST_STEP)),
  };
}

/** From left to right: the winner in the middle, and the others outwards, left first. */
export function stepOrder(rank: number): number {
  return rank % 2 === 1 ? -rank : rank;
}

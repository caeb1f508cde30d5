import type { Placing } from "../../bindings";
import { winsSomething } from "../prizes/words";

const LOWEST_STEP = 3;
const MOST_ON_PODIUM = 5;

/** Who stands on the podium and who is listed under it. A tie is never split, and a tie for first leaves no steps. */
export function dividePlacings(placings: Placing[]): Record<"jointWinners" | "steps" | "listed", Placing[]> {
  const firsts = placings.filter(({ place }) => place === 1);
  if (firsts.length > 1) {
    return { jointWinners: firsts, steps: [], listed: placings.slice(firsts.length).filter(winsSomething) };
  }
  const fits = ({ place }: Placing) =>
    place <= LOWEST_STEP && placings.filter((other) => other.place <= place).length <= MOST_ON_PODIUM;
  return {
    jointWinners: [],
    steps: placings.filter(fits),
    listed: placings.filter((placing) => !fits(placing) && (winsSomething(placing) || placing.place <= LOWEST_STEP)),
  };
}

/** From left to right: the winner in the middle, and the others outwards, left first. */
export function stepOrder(rank: number): number {
  return rank % 2 === 1 ? -rank : rank;
}

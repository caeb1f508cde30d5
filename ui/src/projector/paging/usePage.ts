import { createContext, useContext, useEffect, useState } from "react";

const TURN_MS = 8000;

/** A list that is up for only one turn of a rotation shows its next page in each round, and so all of them in time. */
export const PageByRound = createContext<number | null>(null);

/** The page to show, from 0. A change in the number of pages does not put off the next turn. */
export function usePage(pages: number): number {
  const [turns, setTurns] = useState(0);
  const round = useContext(PageByRound);
  const turning = pages > 1 && round === null;
  useEffect(() => {
    if (!turning) return undefined;
    const timer = window.setInterval(() => setTurns((turns) => turns + 1), TURN_MS);
    return () => {
      window.clearInterval(timer);
      setTurns(0);
    };
  }, [turning]);
  return (round ?? turns) % pages;
}

import { useEffect, useState } from "react";

const TURN_MS = 8000;

/** The page to show, from 0. A change in the number of pages does not put off the next turn. */
export function usePage(pages: number): number {
  const [turns, setTurns] = useState(0);
  const turning = pages > 1;
  useEffect(() => {
    if (!turning) return undefined;
    const timer = window.setInterval(() => setTurns((turns) => turns + 1), TURN_MS);
    return () => {
      window.clearInterval(timer);
      setTurns(0);
    };
  }, [turning]);
  return turns % pages;
}

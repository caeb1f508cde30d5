// What every part of a quiz round's screen can reach.

import { createContext, useContext } from "react";
import type { Board, QuizCommand, QuizView } from "../../bindings";
import type { Outcome, Recorder } from "../shell/useRecorder";

export interface RoundServices extends Recorder {
  round: QuizView;
  board: Board;
  score: (command: QuizCommand, outcome?: Outcome) => Promise<boolean>;
}

export const RoundContext = createContext<RoundServices | null>(null);

export function useRound(): RoundServices {
  const round = useContext(RoundContext);
  if (!round) throw new Error("useRound needs a Round");
  return round;
}

// What every part of a quiz round's screen can reach.

import { createContext, useContext } from "react";
import type { Board, EntryView, Member, PlayerId, QuizCommand, QuizView, Tile } from "../../../bindings";
import type { Marks } from "../../../kit/quiz/useBoardMarks";
import type { Outcome, Recorder } from "../common/useRecorder";

export type RoundDialog =
  | { kind: "player" | "replace"; player: PlayerId }
  | { kind: "edit"; member: Pick<Member, "person" | "details"> }
  | { kind: "amend"; entry: EntryView }
  | { kind: "list" | "marks"; text: string }
  | { kind: "tie" | "print" | "projectors" };

export interface RoundServices extends Recorder {
  round: QuizView;
  board: Board;
  score: (command: QuizCommand, outcome?: Outcome) => Promise<boolean>;
  marks: Marks;
  /** The number pad's minus was pressed, so its next seat is wrong. */
  isMissNext: boolean;
  setMissNext: (isMiss: boolean) => void;
  /** By seat. */
  tiles: Tile[];
  open: (dialog: RoundDialog | null) => void;
}

export const RoundContext = createContext<RoundServices | null>(null);

export function useRound(): RoundServices {
  const round = useContext(RoundContext);
  if (!round) throw new Error("useRound needs a Round");
  return round;
}

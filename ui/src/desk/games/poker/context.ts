// What every part of a live game's screen can reach.

import { createContext, useContext } from "react";
import type {
  Candidate,
  Command,
  Money,
  MoveView,
  Paying,
  Person,
  PlayerId,
  PokerView,
  RoomView,
} from "../../../bindings";

export type CandidateDialog = "hand" | "move" | "forfeit" | "disqualify" | "penalty" | "knockout" | "correct" | "edit";

export type GameDialog =
  | { kind: "player"; candidate: Candidate; paying?: Paying | null }
  | { kind: CandidateDialog; candidate: Candidate }
  | { kind: "knockout_of"; player: Person; entry: number }
  | { kind: "overrule" | "blinds"; move: MoveView }
  | { kind: "list"; text: string }
  | { kind: "clock" | "chips" | "print" | "projectors" }
  | { kind: "deal_made" }
  | { kind: "floor" | "message" | "race" | "break_order" | "waiting" | "heads" }
  | { kind: "table"; table: number }
  | { kind: "tie"; place: number; players: Person[] };

/** Each resolves to whether it was done, and says on screen what happened or why not. */
export interface GameCommands {
  play: (command: Command) => Promise<boolean>;
  registerStranger: (name: string, paying: Paying | null) => Promise<boolean>;
  registerList: (list: string) => Promise<boolean>;
  undo: () => Promise<boolean>;
  redo: () => Promise<boolean>;
}

export interface GameServices extends GameCommands {
  game: PokerView;
  room: RoomView;
  started: boolean;
  isOver: boolean;
  money: (amount: Money) => string;
  open: (dialog: GameDialog | null) => void;
  openPlayer: (player: PlayerId) => void;
  /** Plays a dialog's command, and closes the dialog if it was done. */
  playAndClose: (command: Command) => void;
}

export const GameContext = createContext<GameServices | null>(null);

export function useGame(): GameServices {
  const game = useContext(GameContext);
  if (!game) throw new Error("useGame needs a Game");
  return game;
}

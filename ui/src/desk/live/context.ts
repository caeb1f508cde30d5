// What every part of a live game's screen can reach.

import { createContext, useContext } from "react";
import type { Candidate, Command, PokerView, Money, MoveView, PlayerId, RoomView } from "../../bindings";

export type GameDialog =
  | { kind: "player" | "hand" | "move" | "forfeit" | "correct" | "edit"; candidate: Candidate }
  | { kind: "overrule"; move: MoveView }
  | { kind: "list"; text: string }
  | { kind: "clock" | "chips" | "print" | "projectors" }
  | { kind: "deal_made" };

/** Each resolves to whether it was done, and says on screen what happened or why not. */
export interface GameCommands {
  play: (command: Command) => Promise<boolean>;
  registerStranger: (name: string) => Promise<boolean>;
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

// What every part of a poker game's screen can reach, in a tournament and a Sit & Go alike.

import { createContext, useContext } from "react";
import type { Candidate, Money, Paying, PlayerId, PokerView, RoomView } from "../../../bindings";
import type { PokerCommand } from "../../../kit/gameTypes";

/** These are the same in both games, and `PokerDialogs` draws them. */
export type SharedDialog =
  { kind: "edit"; candidate: Candidate } | { kind: "list"; text: string } | { kind: "clock" | "print" | "projectors" };

/** Both games have these too, but each draws its own. */
export type PokerDialog = SharedDialog | { kind: "player" | "hand" | "correct"; candidate: Candidate };

/** The props of a dialog about one player. */
export interface CandidateProps {
  candidate: Candidate;
  onClose: () => void;
}

/** Each resolves to whether it was done, and says on screen what happened or why not. */
export interface PokerCommands {
  play: (command: PokerCommand) => Promise<boolean>;
  /** For a key. `choose` is given the game as it stands once every earlier command is done, and may choose nothing. */
  playByView: (choose: (game: PokerView) => PokerCommand | null) => void;
  registerStranger: (name: string, paying: Paying | null, kind: number | null) => Promise<boolean>;
  registerList: (list: string) => Promise<boolean>;
  /** Answers a flight's correction, in its event. */
  reviewFlights: (follow: boolean) => Promise<boolean>;
  undo: () => Promise<boolean>;
  redo: () => Promise<boolean>;
}

export interface PokerServices extends PokerCommands {
  game: PokerView;
  room: RoomView;
  started: boolean;
  isOver: boolean;
  money: (amount: Money) => string;
  open: (dialog: PokerDialog | null) => void;
  openPlayer: (player: PlayerId) => void;
  /** Plays a dialog's command, and closes the dialog if it was done. */
  playAndClose: (command: PokerCommand) => void;
  /** Closes the dialog first, so that the next name can be typed while the command is saved. */
  closeAndPlay: (command: PokerCommand) => void;
}

export const PokerContext = createContext<PokerServices | null>(null);

export function usePoker(): PokerServices {
  const poker = useContext(PokerContext);
  if (!poker) throw new Error("usePoker needs a Tournament or a SitAndGo");
  return poker;
}

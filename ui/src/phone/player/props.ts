import type { ReactNode } from "react";
import type { PlayerFrame, Person } from "../../bindings";

/** What the page of any game is given. */
export interface GamePageProps<Game> {
  frame: PlayerFrame;
  game: Game;
  header: ReactNode;
  /** Whose name was picked on this phone. */
  me: Person | null;
  isOffline: boolean;
  onPick: (person: Person | null) => void;
}

// What every part of the floor's page can reach.

import { createContext, useContext } from "react";
import type { ReactNode } from "react";
import type { FloorGame, GameId, MttCommand, QuizCommand, SngCommand, ViewMoment } from "../../bindings";

export interface FloorServices {
  id: GameId;
  game: FloorGame;
  edition: number;
  /** The top of the page, and what stands above its tabs. */
  chrome: { header: ReactNode; isOffline: boolean; notice: ReactNode };
  /** `moment` is that of the view from which it was chosen, if that is not the present one. */
  play: (command: MttCommand | SngCommand | QuizCommand, moment?: ViewMoment) => void;
  /** As `play`, and resolves to whether it was done. */
  attempt: (command: QuizCommand) => Promise<boolean>;
}

export const FloorContext = createContext<FloorServices | null>(null);

export function useFloor(): FloorServices {
  const floor = useContext(FloorContext);
  if (!floor) throw new Error("useFloor needs a Floor");
  return floor;
}

import { commands } from "../../../bindings";
import type { GameId, GameView } from "../../../bindings";

/**
 * The game as the core has it now, or `null` if the desk has left it. On a slow computer the screen lags behind the last
 * command, so a key whose meaning depends on the game, such as Space for pause or resume, goes by this.
 */
export async function currentView(id: GameId): Promise<GameView | null> {
  const game = (await commands.watchDesk(null))?.frame?.game;
  return game?.id === id ? game : null;
}

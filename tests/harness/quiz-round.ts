// Sets up a quiz round by sending requests directly, and reads its tiles.

import type { QuizSettings } from "../../ui/src/bindings";
import type { RoundTemplate } from "../../ui/src/kit/gameTypes";
import type { AppWindow } from "./window";

export const TILES = "ol[aria-label=Players] > li";

/** Opens a round on the desk, with its format's defaults and these changes. */
export async function openRound(desk: AppWindow, name: string, changes: Partial<QuizSettings>, players: string[] = []) {
  const templates = await desk.invoke<RoundTemplate[]>("quiz_templates");
  const { settings } = templates.find((it) => it.settings.format === changes.format) ?? templates[0];
  const game = await desk.invoke<number>("create_quiz", { name, settings: { ...settings, ...changes } });
  if (players.length > 0)
    await desk.invoke("register_list", { game, list: players.join("\n"), despiteOtherGames: true });
  await desk.invoke("show_game", { game });
  await desk.sees(name, "h1");
  return game;
}

/** Such as "7pt 7 - 3", by seat. */
export const scores = (desk: AppWindow) => desk.texts(`${TILES} p:has(strong)`);

// Readings of a board's tiles that the desk and the projector share.

import type { Board, TeamView, Tile } from "../bindings";
import type { Locale } from "./locale";

export const membersOf = (tiles: Tile[], team: TeamView) => tiles.filter((tile) => tile.team === team.number);

/** A tie names a team by the id of one of its members. */
export function isTied({ tie, teams }: Pick<Board, "tie" | "teams">, tile: Tile): boolean {
  const id = teams.find(({ number }) => number === tile.team)?.id ?? tile.person.id;
  return tie?.players.some((player) => player.id === id) ?? false;
}

/** A paper's score, or a buzzer round's points or outcome. */
export function scoreOf({ mark, main_line }: Tile, { t }: Locale): string {
  return mark ? t("quiz.paper_points", { points: mark.score }) : main_line;
}

export const stars = (sets: number) => "★".repeat(sets);

/** A match that ended level. */
export const isDraw = ({ status, rule, tiles }: Board) =>
  status === "completed" &&
  (rule?.scoring === "aql" || rule?.scoring === "panels") &&
  !tiles.some((tile) => tile.qualifies);

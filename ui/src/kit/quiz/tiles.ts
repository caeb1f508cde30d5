// Readings of a board that the desk, the projector and the phones share.

import type { Board, TeamView, Tile } from "../../bindings";
import type { Locale } from "../locale";

export const membersOf = (tiles: Tile[], team: TeamView) => tiles.filter((tile) => tile.team === team.number);

/** A tie names a team by the id of one of its members. */
export function isTied({ tie, teams }: Pick<Board, "tie" | "teams">, tile: Tile): boolean {
  const id = teams.find(({ number }) => number === tile.team)?.id ?? tile.person.id;
  return tie?.players.some((player) => player.id === id) ?? false;
}

/** A paper's score, or a buzzer round's points or outcome. */
export function scoreOf({ mark, main_line }: Tile, { t }: Locale): string {
  return mark ? t("common.paper_points", { points: mark.score }) : main_line;
}

export const stars = (sets: number) => "★".repeat(sets);

/** A match that ended level. */
export const isDraw = ({ status, rule, tiles }: Board) =>
  status === "completed" &&
  (rule?.scoring === "aql" || rule?.scoring === "panels") &&
  !tiles.some((tile) => tile.qualifies);

/** Everyone writes, so a scorer marks the whole question before entering it. A tie is played on the buzzers. */
export const isWritten = ({ rule, tie }: Board) => rule?.scoring === "board" && !tie;

/** What can be done about the set. `null` in a round without sets, and during a play-off. */
export function setStep({ set, status, time_left }: Board) {
  if (!set || status !== "running" || set.phase === "play_off") return null;
  if (set.phase === "over") return { op: "next_set", number: set.number + 1 } as const;
  return { op: "end_set", isDue: time_left?.kind === "held" && time_left.left === 0 } as const;
}

import type { Board, GameId, PlayerState, QuizCommand, Tile } from "../../../../bindings";

/** What has been typed about a player. Whatever is left out stays as it is. */
export interface Changes {
  seat?: number;
  head_start?: number;
  starting_crosses?: number;
  chosen?: number;
  team?: number;
  teamName?: string;
  rank?: number;
  /** These two are added. */
  points?: number;
  crosses?: number;
  state?: PlayerState;
  group?: GameId;
}

/** One for each thing that differs from the tile, in the order in which they are sent. */
export function commandsFor(changes: Changes, tile: Tile, { teams }: Board): QuizCommand[] {
  const { id: player } = tile.person;
  const { seat, head_start, starting_crosses, chosen, team, rank, state } = { ...tile, ...changes };
  const { teamName, points = 0, crosses = 0 } = changes;
  const isRenamed = teamName !== undefined && teamName !== teams.find(({ number }) => number === tile.team)?.name;
  const commands: (QuizCommand | false)[] = [
    isRenamed && tile.team !== null && { op: "name_team", team: tile.team, name: teamName },
    team !== null && team !== tile.team && { op: "join_team", player, team },
    seat !== tile.seat && { op: "move", player, to_seat: seat },
    head_start !== tile.head_start && { op: "head_start", player, points: head_start },
    starting_crosses !== tile.starting_crosses && { op: "starting_crosses", player, crosses: starting_crosses },
    chosen !== null && chosen !== tile.chosen && { op: "choose", player, number: chosen },
    rank !== tile.rank && { op: "reorder", player, rank },
    (points !== 0 || crosses !== 0) && { op: "adjust", player, points, crosses },
    state !== tile.state && { op: "declare", player, state },
  ];
  return commands.filter((command) => command !== false);
}

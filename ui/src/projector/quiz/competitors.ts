import type { Board, Tile } from "../../bindings";
import { membersOf } from "../../kit/quiz/tiles";

/** The players' tiles, or in a round of teams, one tile for each team. A relay's has its runner beside its name. */
export function competitorsOf({ tiles, teams }: Pick<Board, "tiles" | "teams">): Tile[] {
  if (teams.length === 0) return tiles;
  return teams.flatMap((team) => {
    const members = membersOf(tiles, team);
    const runner = members.find(({ cannot_answer }) => cannot_answer?.kind !== "not_running") ?? members[0];
    if (!runner) return [];
    const { id, name, face, points, leg, state } = team;
    const isRunning = leg !== null && state === "playing";
    return {
      ...runner,
      person: { id, name },
      affiliation: isRunning ? runner.person.name : "",
      face,
      points,
      main_line: face.main,
      score_line: "",
      paper_rank: null,
      plate: null,
      risk: isRunning ? runner.risk : null,
      cannot_answer: isRunning ? runner.cannot_answer : null,
    };
  });
}

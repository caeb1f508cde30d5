import type { ContestRound } from "../../../../bindings";

/** Each round stands one stage after the latest that it drew on. They must come oldest first. */
export function stagesOf<Round extends Pick<ContestRound, "id" | "sources">>(rounds: Round[]): Round[][] {
  const stages: Round[][] = [];
  for (const round of rounds) (stages[stageAfter(round.sources, stages)] ??= []).push(round);
  return stages;
}

/** From 0. */
export function stageAfter(sources: ContestRound["sources"], stages: { id: ContestRound["id"] }[][]): number {
  return stages.findLastIndex((stage) => stage.some(({ id }) => sources.includes(id))) + 1;
}

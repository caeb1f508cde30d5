import type { Contest } from "../../../../bindings";
import { queries } from "../../../../kit/queries";
import { useClubQuery } from "../../../shell/useClubQuery";
import { useRound } from "../context";

/** The contest of the open round. */
export function useContest(): Contest | null {
  const { id } = useRound().round;
  return useClubQuery(queries.contestOf(id));
}

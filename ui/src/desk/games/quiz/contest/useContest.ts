import { useCallback } from "react";
import { commands } from "../../../../bindings";
import type { Contest } from "../../../../bindings";
import { useCurrent } from "../../../shell/context";
import { useRound } from "../context";

/** The open round's. */
export function useContest(): Contest | null {
  const { id } = useRound().round;
  return useCurrent(useCallback(() => commands.contestOf(id), [id]));
}

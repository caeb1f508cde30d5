import { useCallback } from "react";
import { commands } from "../../../../bindings";
import type { Foresight, QuizCommand } from "../../../../bindings";
import { explain } from "../../../../kit/failure";
import { useCurrent, useDesk } from "../../../shell/context";
import { useRound } from "../context";

export type Foreseen =
  { kind: "allowed"; foresight: Foresight } | { kind: "refused"; reason: string } | { kind: "unchanged" };

/** What a command would do. It is `null` until the core has answered about this very command. */
export function useForesight(command: QuizCommand): Foreseen | null {
  const { describe } = useDesk();
  const { id } = useRound().round;
  const asked = JSON.stringify(command);
  const foresee = useCallback(async (): Promise<[string, Foreseen]> => {
    try {
      return [asked, { kind: "allowed", foresight: await commands.foresee(id, JSON.parse(asked) as QuizCommand) }];
    } catch (error) {
      const explained = explain(error);
      const isUnchanged = explained.failure.code === "nothing_to_change";
      return [asked, isUnchanged ? { kind: "unchanged" } : { kind: "refused", reason: describe(explained) }];
    }
  }, [id, asked, describe]);
  const answer = useCurrent(foresee);
  return answer?.[0] === asked ? answer[1] : null;
}

import { commands } from "../../../../bindings";
import { useDesk } from "../../../shell/context";
import { useTournament } from "../context";

/** Shows the deal that was made, or else puts offers on the desk and the projectors, or says why there can be none. */
export function useOpenDeal(): () => void {
  const { attempt } = useDesk();
  const { game, room, open } = useTournament();
  return () => {
    open(room.floor.deal ? { kind: "deal_made" } : null);
    if (!room.floor.deal) void attempt(() => commands.proposeDeal(game.id, null));
  };
}

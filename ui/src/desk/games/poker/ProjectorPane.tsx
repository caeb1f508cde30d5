import { PaneView } from "../../../projector/PaneView";
import { useDesk } from "../../shell/context";
import { usePoker } from "./context";

/** The game as a projector shows it. */
export function ProjectorPane() {
  const { frame } = useDesk();
  const { game, room } = usePoker();
  const pane = {
    id: game.id,
    name: game.name,
    ahead: game.ahead,
    room,
    proposal: game.proposal,
    logo: game.logo,
    event: game.event?.[1] ?? null,
  };
  return <PaneView pane={pane} edition={frame.edition} showsSeats={false} />;
}

import type { SheetKind } from "../../bindings";
import { PrintDialog } from "../dialogs/PrintDialog";
import { ProjectorsDialog } from "../dialogs/ProjectorsDialog";
import { DetailsDialog } from "../players/DetailsDialog";
import { CorrectDialog } from "../results/CorrectDialog";
import { ClockDialog } from "./clock/ClockDialog";
import { useGame } from "./context";
import type { GameDialog } from "./context";
import { DealMadeDialog } from "./deal/DealMadeDialog";
import { ForfeitDialog } from "./player/ForfeitDialog";
import { HandDialog } from "./player/HandDialog";
import { PlayerDialog } from "./player/PlayerDialog";
import { ListDialog } from "./search/ListDialog";
import { ChipsDialog } from "./tables/ChipsDialog";
import { MoveDialog, OverruleDialog } from "./tables/MoveDialogs";

const TOURNAMENT_SHEETS: SheetKind[] = ["results", "seating_by_name", "seating_by_table", "structure"];
const SIT_AND_GO_SHEETS: SheetKind[] = ["results", "structure", "evening"];

export function Dialogs({ dialog }: { dialog: GameDialog }) {
  const { game, room, open, registerList } = useGame();
  const onClose = () => open(null);
  switch (dialog.kind) {
    case "player":
      return <PlayerDialog candidate={dialog.candidate} onClose={onClose} />;
    case "hand":
      return <HandDialog candidate={dialog.candidate} onClose={onClose} />;
    case "move":
      return <MoveDialog candidate={dialog.candidate} onClose={onClose} />;
    case "forfeit":
      return <ForfeitDialog candidate={dialog.candidate} onClose={onClose} />;
    case "correct":
      return <CorrectDialog candidate={dialog.candidate} onClose={onClose} />;
    case "edit":
      return <DetailsDialog member={dialog.candidate} onClose={onClose} />;
    case "overrule":
      return <OverruleDialog move={dialog.move} onClose={onClose} />;
    case "list":
      return <ListDialog text={dialog.text} onRegister={registerList} onClose={onClose} />;
    case "clock":
      return <ClockDialog onClose={onClose} />;
    case "chips":
      return <ChipsDialog onClose={onClose} />;
    case "deal_made":
      return <DealMadeDialog onClose={onClose} />;
    case "print": {
      const sheets = room.sit_and_go ? SIT_AND_GO_SHEETS : TOURNAMENT_SHEETS;
      return (
        <PrintDialog subjects={sheets.map((sheet) => ({ kind: "game", game: game.id, sheet }))} onClose={onClose} />
      );
    }
    case "projectors":
      return <ProjectorsDialog onClose={onClose} />;
  }
}

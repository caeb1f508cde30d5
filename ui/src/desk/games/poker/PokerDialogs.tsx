import { DetailsDialog } from "../../club/players/DetailsDialog";
import { PrintDialog } from "../../output/printing/PrintDialog";
import { ProjectorsDialog } from "../../output/projectors/ProjectorsDialog";
import { ListDialog } from "../common/search/ListDialog";
import { HeadsDialog } from "../tournament/clock-only/HeadsDialog";
import { DealMadeDialog } from "../tournament/deal/DealMadeDialog";
import { FloorMenu } from "../tournament/floor/FloorMenu";
import { MessageDialog } from "../tournament/floor/MessageDialog";
import { RaceDialog } from "../tournament/floor/RaceDialog";
import { ForfeitDialog } from "../tournament/player/ForfeitDialog";
import { KnockoutDialog } from "../tournament/player/KnockoutDialog";
import { PenaltyDialog } from "../tournament/player/PenaltyDialog";
import { TieDialog } from "../tournament/results/TieDialog";
import { sheetsOf } from "../tournament/sheets";
import { BlindsDialog } from "../tournament/tables/BlindsDialog";
import { BreakOrderDialog } from "../tournament/tables/BreakOrderDialog";
import { ChipsDialog } from "../tournament/tables/ChipsDialog";
import { MoveDialog, OverruleDialog } from "../tournament/tables/MoveDialogs";
import { TableDialog } from "../tournament/tables/TableDialog";
import { WaitingDialog } from "../tournament/tables/WaitingList";
import { ClockDialog } from "./clock/ClockDialog";
import { useGame } from "./context";
import type { GameDialog } from "./context";
import { HandDialog } from "./player/HandDialog";
import { PlayerDialog } from "./player/PlayerDialog";
import { CorrectDialog } from "./results/CorrectDialog";

export function Dialogs({ dialog }: { dialog: GameDialog }) {
  const { game, room, open, registerList } = useGame();
  const onClose = () => open(null);
  switch (dialog.kind) {
    case "player":
      return <PlayerDialog candidate={dialog.candidate} paying={dialog.paying} onClose={onClose} />;
    case "hand":
      return <HandDialog candidate={dialog.candidate} onClose={onClose} />;
    case "move":
      return <MoveDialog candidate={dialog.candidate} onClose={onClose} />;
    case "forfeit":
      return <ForfeitDialog candidate={dialog.candidate} onClose={onClose} />;
    case "disqualify":
      return <ForfeitDialog disqualifies candidate={dialog.candidate} onClose={onClose} />;
    case "penalty":
      return <PenaltyDialog candidate={dialog.candidate} onClose={onClose} />;
    case "knockout":
      return <KnockoutDialog candidate={dialog.candidate} onClose={onClose} />;
    case "knockout_of":
      return <KnockoutDialog candidate={{ person: dialog.player }} entry={dialog.entry} onClose={onClose} />;
    case "correct":
      return <CorrectDialog candidate={dialog.candidate} onClose={onClose} />;
    case "edit":
      return <DetailsDialog member={dialog.candidate} onClose={onClose} />;
    case "overrule":
      return <OverruleDialog move={dialog.move} onClose={onClose} />;
    case "blinds":
      return <BlindsDialog move={dialog.move} onClose={onClose} />;
    case "table":
      return <TableDialog table={dialog.table} onClose={onClose} />;
    case "tie":
      return <TieDialog place={dialog.place} players={dialog.players} onClose={onClose} />;
    case "floor":
      return <FloorMenu onClose={onClose} />;
    case "message":
      return <MessageDialog onClose={onClose} />;
    case "race":
      return <RaceDialog onClose={onClose} />;
    case "break_order":
      return <BreakOrderDialog onClose={onClose} />;
    case "waiting":
      return <WaitingDialog onClose={onClose} />;
    case "heads":
      return <HeadsDialog onClose={onClose} />;
    case "list":
      return <ListDialog text={dialog.text} onRegister={registerList} onClose={onClose} />;
    case "clock":
      return <ClockDialog onClose={onClose} />;
    case "chips":
      return <ChipsDialog onClose={onClose} />;
    case "deal_made":
      return <DealMadeDialog onClose={onClose} />;
    case "print": {
      const sheets = sheetsOf(room);
      return (
        <PrintDialog subjects={sheets.map((sheet) => ({ kind: "game", game: game.id, sheet }))} onClose={onClose} />
      );
    }
    case "projectors":
      return <ProjectorsDialog onClose={onClose} />;
  }
}

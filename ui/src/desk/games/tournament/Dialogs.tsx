import { PokerDialogs } from "../poker/PokerDialogs";
import { CorrectDialog } from "../poker/results/CorrectDialog";
import { HeadsDialog } from "./clock-only/HeadsDialog";
import { useTournament, USUAL_ENTRY } from "./context";
import type { TournamentDialog } from "./context";
import { BagDialog } from "./days/BagDialog";
import { FlightsDialog } from "./days/Flights";
import { LogoDialog } from "./floor/LogoDialog";
import { DrumDialog, EnvelopesDialog } from "./mystery/EnvelopeDialogs";
import { DealMadeDialog } from "./deal/DealMadeDialog";
import { FloorMenu } from "./floor/FloorMenu";
import { MessageDialog } from "./floor/MessageDialog";
import { RaceDialog } from "./floor/RaceDialog";
import { BonusDialog } from "./player/BonusDialog";
import { ForfeitDialog } from "./player/ForfeitDialog";
import { HandDialog } from "./player/HandDialog";
import { KnockoutDialog } from "./player/KnockoutDialog";
import { PenaltyDialog } from "./player/PenaltyDialog";
import { PlayerDialog } from "./player/PlayerDialog";
import { SidePrizeDialog, SidePrizesDialog } from "./player/SidePrizeDialogs";
import { TieDialog } from "./results/TieDialog";
import { BlindsDialog } from "./tables/BlindsDialog";
import { BreakOrderDialog } from "./tables/BreakOrderDialog";
import { ChipsDialog } from "./tables/ChipsDialog";
import { MoveDialog, OverruleDialog } from "./tables/MoveDialogs";
import { TableDialog } from "./tables/TableDialog";
import { WaitingDialog } from "./tables/WaitingList";

export function Dialogs({ dialog }: { dialog: TournamentDialog }) {
  const { open } = useTournament();
  const onClose = () => open(null);
  switch (dialog.kind) {
    case "player":
      return (
        <PlayerDialog
          candidate={dialog.candidate}
          terms={"terms" in dialog ? dialog.terms : USUAL_ENTRY}
          onClose={onClose}
        />
      );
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
    case "bonus":
      return <BonusDialog candidate={dialog.candidate} onClose={onClose} />;
    case "bonus_for_all":
      return <BonusDialog onClose={onClose} />;
    case "side_prizes":
      return <SidePrizesDialog onClose={onClose} />;
    case "side_prize":
      return <SidePrizeDialog prize={dialog.prize} onClose={onClose} />;
    case "correct":
      return <CorrectDialog allowsTies candidate={dialog.candidate} onClose={onClose} />;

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
    case "chips":
      return <ChipsDialog onClose={onClose} />;
    case "flights":
      return <FlightsDialog onClose={onClose} />;
    case "bag":
      return <BagDialog onClose={onClose} />;
    case "envelopes":
      return <EnvelopesDialog onClose={onClose} />;
    case "drum":
      return <DrumDialog player={dialog.player} onClose={onClose} />;
    case "logo":
      return <LogoDialog onClose={onClose} />;
    case "deal_made":
      return <DealMadeDialog onClose={onClose} />;
    default:
      return <PokerDialogs dialog={dialog} />;
  }
}

import { DetailsDialog } from "../../club/players/DetailsDialog";
import { PrintDialog } from "../../output/printing/PrintDialog";
import { ProjectorsDialog } from "../../output/projectors/ProjectorsDialog";
import { ListDialog } from "../common/search/ListDialog";
import { ClockDialog } from "./clock/ClockDialog";
import { usePoker } from "./context";
import type { SharedDialog } from "./context";

export function PokerDialogs({ dialog }: { dialog: SharedDialog }) {
  const { game, open, registerList } = usePoker();
  const onClose = () => open(null);
  switch (dialog.kind) {
    case "edit":
      return <DetailsDialog member={dialog.candidate} onClose={onClose} />;
    case "list":
      return <ListDialog text={dialog.text} onRegister={registerList} onClose={onClose} />;
    case "clock":
      return <ClockDialog onClose={onClose} />;
    case "print":
      return (
        <PrintDialog
          subjects={game.sheets.map((sheet) => ({ kind: "game", game: game.id, sheet }))}
          onClose={onClose}
        />
      );
    case "projectors":
      return <ProjectorsDialog onClose={onClose} />;
  }
}

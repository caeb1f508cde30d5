import { commands } from "../../../bindings";
import { DetailsDialog } from "../../club/players/DetailsDialog";
import { PrintDialog } from "../../output/printing/PrintDialog";
import { ProjectorsDialog } from "../../output/projectors/ProjectorsDialog";
import { ListDialog } from "../common/search/ListDialog";
import { useRound } from "./context";
import type { RoundDialog } from "./context";
import { AmendDialog } from "./entries/AmendDialog";
import { MarksDialog } from "./paper/MarksDialog";
import { PlayerDialog } from "./player/PlayerDialog";
import { ReplaceDialog } from "./results/ReplaceDialog";
import { TieDialog } from "./results/TieDialog";

export function Dialogs({ dialog }: { dialog: RoundDialog }) {
  const { round, board, tiles, open, record } = useRound();
  const onClose = () => open(null);
  const tile = "player" in dialog && tiles.find(({ person }) => person.id === dialog.player);
  const registerList = (list: string) => record(() => commands.registerList(round.id, list, false));
  switch (dialog.kind) {
    case "player":
      return tile && <PlayerDialog tile={tile} onClose={onClose} />;
    case "replace":
      return tile && <ReplaceDialog leaving={tile.person} onClose={onClose} />;
    case "edit":
      return <DetailsDialog member={dialog.member} onClose={onClose} />;
    case "amend":
      return <AmendDialog entry={dialog.entry} onClose={onClose} />;
    case "list":
      return <ListDialog text={dialog.text} onRegister={registerList} onClose={onClose} />;
    case "marks":
      return <MarksDialog text={dialog.text} onClose={onClose} />;
    case "tie":
      return board.tie && <TieDialog tie={board.tie} onClose={onClose} />;
    case "print":
      return (
        <PrintDialog
          subjects={round.sheets.map((sheet) => ({ kind: "game", game: round.id, sheet }))}
          onClose={onClose}
        />
      );
    case "projectors":
      return <ProjectorsDialog onClose={onClose} />;
  }
}

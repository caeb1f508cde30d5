import type { SngView } from "../../../bindings";
import { usePoker } from "../poker/context";
import type { PokerDialog } from "../poker/context";
import { PokerDialogs } from "../poker/PokerDialogs";
import { CorrectDialog } from "../poker/results/CorrectDialog";
import { HandDialog } from "./HandDialog";
import { PlayerDialog } from "./PlayerDialog";

export function Dialogs({ dialog, sng }: { dialog: PokerDialog; sng: SngView }) {
  const { open } = usePoker();
  const onClose = () => open(null);
  switch (dialog.kind) {
    case "player":
      return <PlayerDialog candidate={dialog.candidate} onClose={onClose} />;
    case "hand":
      return <HandDialog candidate={dialog.candidate} sng={sng} onClose={onClose} />;
    case "correct":
      return <CorrectDialog candidate={dialog.candidate} allowsTies={false} onClose={onClose} />;
    default:
      return <PokerDialogs dialog={dialog} />;
  }
}

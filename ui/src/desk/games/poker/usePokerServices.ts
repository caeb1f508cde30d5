import { commands } from "../../../bindings";
import type { PokerView } from "../../../bindings";
import { hasEnded, hasStarted } from "../../../kit/poker/levels";
import { useLocale } from "../../../kit/locale";
import { useDesk } from "../../shell/context";
import type { PokerServices } from "./context";
import { usePokerCommands } from "./usePokerCommands";
import type { OwnQuestion } from "./usePokerCommands";

export function usePokerServices(
  game: PokerView,
  open: PokerServices["open"],
  ownQuestion: OwnQuestion,
): PokerServices {
  const { money } = useLocale();
  const { attempt } = useDesk();
  const pokerCommands = usePokerCommands(game, ownQuestion);
  const { room } = game.desk;
  return {
    ...pokerCommands,
    game,
    room,
    started: hasStarted(room.status),
    isOver: hasEnded(room.status),
    money: (amount) => money(amount, room.currency),
    open,
    openPlayer: (player) =>
      void attempt(async () => open({ kind: "player", candidate: await commands.candidate(game.id, player) })),
    playAndClose: (command) => void pokerCommands.play(command).then((done) => done && open(null)),
    closeAndPlay: (command) => {
      open(null);
      void pokerCommands.play(command);
    },
  };
}

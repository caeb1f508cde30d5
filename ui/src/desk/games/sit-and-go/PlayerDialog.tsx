import { usePoker } from "../poker/context";
import type { CandidateProps } from "../poker/context";
import { ActionGrid, EverydayActions } from "../poker/player/ActionButtons";
import { PlayerDialogFrame, WhyNoReentry } from "../poker/player/PlayerDialogFrame";

export function PlayerDialog({ candidate, onClose }: CandidateProps) {
  const { room, money, closeAndPlay } = usePoker();
  const player = candidate.person.id;
  return (
    <PlayerDialogFrame
      candidate={candidate}
      price={money(room.buy_in)}
      onRegister={() => closeAndPlay({ op: "register", player })}
      onBust={() => closeAndPlay({ op: "eliminate", players: [{ player }] })}
      onClose={onClose}
    >
      <WhyNoReentry candidate={candidate} />
      <ActionGrid>
        <EverydayActions candidate={candidate} />
      </ActionGrid>
    </PlayerDialogFrame>
  );
}

import { useState } from "react";
import type { SngView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Hint } from "../../widgets/Text";
import { usePoker } from "../poker/context";
import type { CandidateProps } from "../poker/context";
import { HandDialogFrame } from "../poker/player/HandDialogFrame";
import type { BustRow } from "../poker/player/HandDialogFrame";

export function HandDialog({ candidate, sng, onClose }: CandidateProps & { sng: SngView }) {
  const { t } = useLocale();
  const { playAndClose } = usePoker();
  const [busts, setBusts] = useState<BustRow[]>([{ person: candidate.person, stack: null }]);
  const staying = sng.players.filter(
    ({ player, finish }) => !finish && busts.every(({ person }) => person.id !== player.id),
  );
  const players = busts.map(({ person, stack }) => ({ player: person.id, stack }));
  return (
    <HandDialogFrame
      busts={busts}
      neighbours={staying.map(({ player }) => ({ person: player, stack: null }))}
      requiresStacks={busts.length > 1}
      onChange={setBusts}
      onSubmit={() => playAndClose({ op: "eliminate", players })}
      onClose={onClose}
    >
      <Hint>{t("sng.hand_hint")}</Hint>
    </HandDialogFrame>
  );
}

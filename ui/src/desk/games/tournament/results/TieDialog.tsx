import { useState } from "react";
import type { Person, PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Dialog } from "../../../widgets/Dialog";
import { useTournament } from "../context";
import { OrderPicker } from "../floor/OrderPicker";

/** Orders those who tie for a prize that cannot be split. The last of them needs no tap. */
export function TieDialog({ place, players, onClose }: { place: number; players: Person[]; onClose: () => void }) {
  const { t, ordinal } = useLocale();
  const { playAndClose } = useTournament();
  const [order, setOrder] = useState<PlayerId[]>([]);

  function pick(picked: PlayerId[]) {
    const rest = players.map(({ id }) => id).filter((id) => !picked.includes(id));
    setOrder(picked);
    if (rest.length <= 1) playAndClose({ op: "break_tie", players: [...picked, ...rest] });
  }

  return (
    <Dialog
      title={t("floor.break_tie")}
      subtitle={t("floor.tie_question", { place: ordinal(place + order.length) })}
      onClose={onClose}
    >
      <OrderPicker
        options={players.map(({ id, name }) => [id, name])}
        order={order}
        markOf={(index) => ordinal(place + index)}
        onChange={pick}
      />
    </Dialog>
  );
}

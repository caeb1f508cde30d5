import { useState } from "react";
import type { MoveView, Seat } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Dialog } from "../../../widgets/Dialog";
import { useTournament } from "../context";
import { Tables } from "./Tables";
import { useTable } from "./useTable";

/** A tap on the big blind at each table, and the core names the player and the seat. */
export function BlindsDialog({ move, onClose }: { move: MoveView; onClose: () => void }) {
  const { t } = useLocale();
  const { playAndClose } = useTournament();
  const tables = [useTable(move.from.table), useTable(move.to.table)].filter((table) => table !== null);
  const [blinds, setBlinds] = useState<ReadonlyMap<number, number>>(new Map());
  // A table that is only now opening has no blinds to ask about.
  const playing = tables.filter(({ seats }) => seats.some(({ occupant }) => occupant));

  function choose({ table, seat }: Seat) {
    const chosen = new Map(blinds).set(table, seat);
    setBlinds(chosen);
    if (!playing.every(({ number }) => chosen.has(number))) return;
    const at = ({ table, seat }: Seat) => chosen.get(table) ?? seat;
    playAndClose({
      op: "move_by_blinds",
      player: move.player.id,
      from_big_blind: at(move.from),
      to_big_blind: at(move.to),
    });
  }

  return (
    <Dialog wide title={t("floor.blinds_title")} subtitle={t("floor.blinds_text")} onClose={onClose}>
      {tables.length === 2 && (
        <Tables choosing tables={playing} bigBlinds={blinds} onSeat={({ seat }) => choose(seat)} />
      )}
    </Dialog>
  );
}

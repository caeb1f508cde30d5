import type { MoveView, SeatView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Dialog } from "../../../widgets/Dialog";
import type { CandidateProps } from "../../poker/context";
import { useTournament } from "../context";
import { Tables } from "./Tables";
import { useTable, useTables } from "./useTable";

export function MoveDialog({ candidate: { person }, onClose }: CandidateProps) {
  const { t } = useLocale();
  const { playAndClose } = useTournament();
  const { tables, pager } = useTables();
  return (
    <Dialog wide title={t("desk.move_title", { player: person.name })} subtitle={t("desk.move_text")} onClose={onClose}>
      <Tables
        choosing
        tables={tables}
        onSeat={({ seat }) => playAndClose({ op: "move", player: person.id, to_table: seat.table, to_seat: seat.seat })}
      />
      {pager}
    </Dialog>
  );
}

/** One tap names another player to go, or another seat to go to. */
export function OverruleDialog({ move, onClose }: { move: MoveView; onClose: () => void }) {
  const { t } = useLocale();
  const { playAndClose } = useTournament();
  const { tables, pager } = useTables();
  const own = [useTable(move.from.table), useTable(move.to.table)].filter((table) => table !== null);
  const others = tables.filter(({ number }) => number !== move.from.table && number !== move.to.table);
  const player = move.player.id;

  function overrule({ seat, occupant }: SeatView) {
    const to = occupant ? move.to : seat;
    const mover = occupant?.player.id ?? player;
    playAndClose({ op: "overrule_move", player, mover, to_table: to.table, to_seat: to.seat });
  }

  return (
    <Dialog
      wide
      title={t("desk.change_move", { player: move.player.name })}
      subtitle={t("desk.overrule_text")}
      onClose={onClose}
    >
      <Tables choosing tables={[...own, ...others]} onSeat={overrule} />
      {pager}
    </Dialog>
  );
}

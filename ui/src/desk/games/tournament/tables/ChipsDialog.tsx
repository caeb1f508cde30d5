import { useState } from "react";

import type { PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";

import { useTournament } from "../context";
import { ChipCounts } from "./ChipCounts";
import { useTables } from "./useTable";

/** Chip counts, table by table, as one command. */
export function ChipsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLocale();
  const { room, playAndClose } = useTournament();
  const { tables, pager } = useTables();
  const [typed, setTyped] = useState<ReadonlyMap<PlayerId, number | null>>(new Map());
  const stackOf = (player: PlayerId, stored: number | null) =>
    typed.has(player) ? (typed.get(player) ?? null) : stored;
  const occupants = tables.flatMap(({ seats }) => seats.flatMap(({ occupant }) => occupant ?? []));
  const counted = occupants.reduce((sum, { player, stack }) => sum + (stackOf(player.id, stack) ?? 0), 0);

  function finish() {
    if (typed.size === 0) onClose();
    else playAndClose({ op: "count_chips", players: [...typed].map(([player, stack]) => ({ player, stack })) });
  }

  return (
    <Dialog
      wide
      title={t("desk.chip_counts")}
      subtitle={t("desk.chips_counted", { counted, total: room.chips_in_play })}
      onClose={finish}
      onSubmit={finish}
    >
      <ChipCounts
        tables={tables.map(({ number, seats }) => ({
          table: number,
          rows: seats.flatMap(({ occupant: it }) =>
            it ? { player: it.player, stack: stackOf(it.player.id, it.stack) } : [],
          ),
        }))}
        onChange={(player, stack) => setTyped(new Map(typed).set(player, stack))}
      />
      {pager}
      <DialogActions>
        <Button onClick={onClose}>{t("desk.discard")}</Button>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

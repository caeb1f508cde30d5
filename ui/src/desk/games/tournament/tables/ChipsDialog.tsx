import { useState } from "react";
import type { KeyboardEvent } from "react";
import type { PlayerId } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { NumberInput } from "../../../widgets/NumberInput";
import { useTournament } from "../context";
import styles from "./tables.module.css";
import { useTables } from "./useTable";

/** Chip counts, table by table, as one command. */
export function ChipsDialog({ onClose }: { onClose: () => void }) {
  const locale = useLocale();
  const { t } = locale;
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
      <div className={styles.counts} onKeyDown={enterGoesToNext}>
        {tables.map(({ number, seats }) => (
          <section key={number}>
            <h3>{locale.table(number)}</h3>
            {seats.map(({ occupant }) => {
              if (!occupant) return null;
              const { id, name } = occupant.player;
              const set = (stack: number | null) => setTyped(new Map(typed).set(id, stack));
              return (
                <label key={id}>
                  {name}
                  <NumberInput
                    autoFocus={occupant === occupants[0]}
                    holds="amount"
                    value={stackOf(id, occupant.stack)}
                    onChange={set}
                    onClear={() => set(null)}
                  />
                </label>
              );
            })}
          </section>
        ))}
      </div>
      {pager}
      <DialogActions>
        <Button onClick={onClose}>{t("desk.discard")}</Button>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

/** Counts are typed down a column, as in a spreadsheet. Enter on the last one finishes. */
function enterGoesToNext(event: KeyboardEvent<HTMLElement>) {
  const fields = [...event.currentTarget.querySelectorAll("input")];
  const next = fields[fields.findIndex((field) => field === event.target) + 1];
  if (event.key !== "Enter" || event.nativeEvent.isComposing || !next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

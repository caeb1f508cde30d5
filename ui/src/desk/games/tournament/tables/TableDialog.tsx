import { Ban, Timer } from "lucide-react";
import { useState } from "react";
import type { SeatView } from "../../../../bindings";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { Field } from "../../../widgets/Field";
import { Hint } from "../../../widgets/Text";
import { useTournament } from "../context";
import { Tables } from "./Tables";
import { useTable } from "./useTable";

/** One table's name and seats. The name is kept however the dialog is left. */
export function TableDialog({ table, onClose }: { table: number; onClose: () => void }) {
  const { t } = useLocale();
  const { room, started, play, playAndClose } = useTournament();
  const view = useTable(table);
  const stored = room.floor.table_names.find(([number]) => number === table)?.[1] ?? "";
  const [name, setName] = useState(stored);
  const rename = async () => name.trim() === stored || play({ op: "name_table", table, name });
  const afterRenaming = (next: () => void) => () => void rename().then((done) => done && next());
  const toggle = ({ seat, is_closed }: SeatView) => void play({ op: is_closed ? "open_seat" : "close_seat", ...seat });

  return (
    <Dialog
      title={t("common.table", { table })}
      onClose={() => void rename().then(onClose)}
      onSubmit={afterRenaming(onClose)}
    >
      <Field label={t("floor.table_name")}>
        <input
          data-autofocus
          autoComplete="off"
          placeholder={t("floor.table_name_example")}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      {view && <Tables choosing tables={[view]} onSeat={toggle} />}
      <Hint>{t("floor.seats_hint")}</Hint>
      <DialogActions>
        {started && (
          <Button icon={Timer} onClick={afterRenaming(() => playAndClose({ op: "call_clock", table }))}>
            {t("floor.call_clock")}
          </Button>
        )}
        {!view?.is_closed && (
          <Button icon={Ban} onClick={afterRenaming(() => playAndClose({ op: "close_table", table }))}>
            {t("floor.close_table")}
          </Button>
        )}
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

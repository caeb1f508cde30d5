import { useState } from "react";
import { useLocale } from "../../../../kit/locale";
import { Button } from "../../../widgets/Button";
import { Dialog, DialogActions } from "../../../widgets/Dialog";
import { DoneButton } from "../../../widgets/DoneButton";
import { useTournament } from "../context";
import { OrderPicker } from "../floor/OrderPicker";
import { useTables } from "./useTable";

/** The whole order is one command, since each change could redraw a break that is pending. */
export function BreakOrderDialog({ onClose }: { onClose: () => void }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, playAndClose } = useTournament();
  const { tables, pager } = useTables();
  const stored = game.desk.floor.break_order;
  const [order, setOrder] = useState(stored);

  function finish() {
    if (order.join() === stored.join()) onClose();
    else playAndClose({ op: "set_break_order", tables: order });
  }

  return (
    <Dialog title={t("floor.break_order")} subtitle={t("floor.break_order_text")} onClose={finish} onSubmit={finish}>
      <OrderPicker
        options={tables.map(({ number }) => [number, locale.table(number)])}
        order={order}
        markOf={(index) => t("floor.turn", { number: index + 1 })}
        onChange={setOrder}
      />
      {pager}
      <DialogActions>
        <Button disabled={order.length === 0} onClick={() => setOrder([])}>
          {t("floor.clear_order")}
        </Button>
        <DoneButton />
      </DialogActions>
    </Dialog>
  );
}

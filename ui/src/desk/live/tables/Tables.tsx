import { OctagonPause } from "lucide-react";
import type { SeatView, TableView } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { useGame } from "../context";
import { Chair } from "./Chair";
import styles from "./tables.module.css";

interface Props {
  onSeat: (seat: SeatView) => void;
  /** Makes the felt a button. */
  onTable?: (table: number) => void;
  /** Empty seats can be chosen too. */
  choosing?: boolean;
  /** The seat to mark at each table. */
  bigBlinds?: ReadonlyMap<number, number>;
}

/** Tables drawn as tables, with seats running clockwise. */
export function Tables({ tables, ...props }: Props & { tables: TableView[] }) {
  return (
    <div className={classes(styles.tables, tables.length <= 4 && styles.few)}>
      {tables.map((table) => (
        <Table key={table.number} table={table} {...props} />
      ))}
    </div>
  );
}

function Table({ table, onTable, bigBlinds, ...seatProps }: Props & { table: TableView }) {
  const locale = useLocale();
  const { t } = locale;
  const { game, room } = useGame();
  const { number, name, seats, is_closed } = table;
  const rows = Math.ceil(seats.length / 2);
  const short = room.floor.short_tables.find((it) => it.table === number);
  const turn = game.desk.floor.break_order.indexOf(number) + 1;
  const state = is_closed ? t("floor.table_closing") : turn > 0 && t("floor.breaks_in_turn", { number: turn });
  return (
    <section aria-label={locale.table(number)} className={classes(styles.table, short && styles.halted)}>
      {(name ?? short ?? state) && (
        <p className={styles.caption}>
          {name && <strong>{name}</strong>}
          {state && <small>{state}</small>}
          {short && (
            <em>
              <OctagonPause /> {t("floor.halt", { count: short.short_by })}
            </em>
          )}
        </p>
      )}
      <div className={styles.seats}>
        <header style={{ gridRow: `1 / span ${rows}` }}>
          <h3>{number}</h3>
          <small>
            {seats.filter((seat) => seat.occupant).length}/{seats.filter((seat) => is_closed || !seat.is_closed).length}
          </small>
          {onTable && (
            <button
              type="button"
              aria-label={t("floor.manage_table", { table: locale.table(number) })}
              title={t("floor.manage_table", { table: locale.table(number) })}
              onClick={() => onTable(number)}
            />
          )}
        </header>
        {seats.map((seat, index) => (
          <Chair
            key={seat.seat.seat}
            view={seat}
            side={index < rows ? "right" : "left"}
            row={index < rows ? index + 1 : 2 * rows - index}
            isBigBlind={bigBlinds && bigBlinds.get(number) === seat.seat.seat}
            {...seatProps}
          />
        ))}
      </div>
    </section>
  );
}

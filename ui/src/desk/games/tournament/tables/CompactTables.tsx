import { dequal } from "dequal/lite";
import { memo } from "react";
import type { SeatView, TableView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { useStableHandler } from "../../common/useStableHandler";
import styles from "./compact.module.css";

interface Handlers {
  onSeat: (seat: SeatView) => void;
  onTable: (table: number) => void;
}

/** A large room at a glance: a dot for each seat. A short table stands out. */
export function CompactTables({ tables, onSeat, onTable }: Handlers & { tables: TableView[] }) {
  const chooseSeat = useStableHandler(onSeat);
  const chooseTable = useStableHandler(onTable);
  return (
    <div className={styles.room}>
      {tables.map((table) => (
        <CompactTable key={table.number} table={table} onSeat={chooseSeat} onTable={chooseTable} />
      ))}
    </div>
  );
}

/** Compares by value, since a page has a thousand seats to word and a command changes few of them. */
const CompactTable = memo(DrawnTable, dequal);

function DrawnTable({ table, onSeat, onTable }: Handlers & { table: TableView }) {
  const locale = useLocale();
  const { t } = locale;
  const { number, name, seats, short_by } = table;
  const size = seats.filter(({ occupant }) => occupant).length;
  return (
    <section aria-label={locale.table(number)} className={classes(styles.table, short_by !== null && styles.short)}>
      <button
        type="button"
        className={styles.head}
        title={t("floor.manage_table", { table: locale.table(number) })}
        onClick={() => onTable(number)}
      >
        <b>{name ?? number}</b>
        {short_by !== null ? t("festival.short_by", { count: short_by }) : `${size}/${seats.length}`}
      </button>
      <div className={styles.seats}>
        {seats.map((view) => {
          const { seat, occupant, awaited } = view;
          const label = `${locale.seat(seat)}, ${occupant?.player.name ?? t("desk.free_seat")}`;
          const isMoving = Boolean(occupant ? occupant.moving_to : awaited);
          return (
            <button
              key={seat.seat}
              type="button"
              // The search box reaches any seat, as 4-5, without four hundred stops for Tab.
              tabIndex={-1}
              className={classes(occupant && styles.taken, occupant?.away && styles.away, isMoving && styles.moving)}
              aria-label={label}
              title={label}
              disabled={!occupant}
              onClick={() => onSeat(view)}
            />
          );
        })}
      </div>
    </section>
  );
}

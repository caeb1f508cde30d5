import { dequal } from "dequal/lite";
import { OctagonPause } from "lucide-react";
import { memo } from "react";
import type { Currency, SeatView, TableView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { Chair } from "./Chair";
import styles from "./tables.module.css";

interface Props {
  table: TableView;
  /** How many players it lacks, while that halts it. */
  shortBy: number | undefined;
  /** Its place in the order of breaking, or 0. */
  turn: number;
  /** The seat to mark, or `null` for none. Given only while big blinds are being pointed out. */
  bigBlind: number | null | undefined;
  currency: Currency;
  choosing: boolean | undefined;
  /** Both must be stable between renders. */
  onSeat: (seat: SeatView) => void;
  onTable: ((table: number) => void) | undefined;
}

/** Compares by value, since each page of tables is new objects and a command changes few of them. */
export const Table = memo(DrawnTable, dequal);

function DrawnTable({ table, shortBy, turn, bigBlind, onTable, ...seatProps }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { number, name, seats, is_closed } = table;
  const rows = Math.ceil(seats.length / 2);
  const short = shortBy !== undefined;
  const state = is_closed ? t("floor.table_closing") : turn > 0 && t("floor.breaks_in_turn", { number: turn });
  return (
    <section aria-label={locale.table(number)} className={classes(styles.table, short && styles.halted)}>
      {(name !== null || short || state) && (
        <p className={styles.caption}>
          {name && <strong>{name}</strong>}
          {state && <small>{state}</small>}
          {short && (
            <em>
              <OctagonPause /> {t("floor.halt", { count: shortBy })}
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
            isBigBlind={bigBlind === undefined ? undefined : bigBlind === seat.seat.seat}
            {...seatProps}
          />
        ))}
      </div>
    </section>
  );
}

import type { SeatView, TableView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import styles from "./compact.module.css";

interface Props {
  tables: TableView[];
  onSeat: (seat: SeatView) => void;
  onTable: (table: number) => void;
}

const sizeOf = ({ seats }: TableView) => seats.filter(({ occupant }) => occupant).length;

/** A large room at a glance: a dot for each seat. A short table stands out. */
export function CompactTables({ tables, onSeat, onTable }: Props) {
  const locale = useLocale();
  const { t } = locale;
  return (
    <div className={styles.room}>
      {tables.map((table) => {
        const { number, name, seats, short_by } = table;
        return (
          <section
            key={number}
            aria-label={locale.table(number)}
            className={classes(styles.table, short_by !== null && styles.short)}
          >
            <button
              type="button"
              className={styles.head}
              title={t("floor.manage_table", { table: locale.table(number) })}
              onClick={() => onTable(number)}
            >
              <b>{name ?? number}</b>
              {short_by !== null ? t("festival.short_by", { count: short_by }) : `${sizeOf(table)}/${seats.length}`}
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
                    className={classes(
                      occupant && styles.taken,
                      occupant?.away && styles.away,
                      isMoving && styles.moving,
                    )}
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
      })}
    </div>
  );
}

import type { SeatView, TableView } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import styles from "./tables.module.css";

interface SeatProps {
  onSeat: (seat: SeatView) => void;
  /** Empty seats can be chosen too. */
  choosing?: boolean;
}

/** Tables drawn as tables, with seats running clockwise. */
export function Tables({ tables, ...seatProps }: SeatProps & { tables: TableView[] }) {
  const locale = useLocale();
  return (
    <div className={classes(styles.tables, tables.length <= 4 && styles.few)}>
      {tables.map(({ number, seats }) => {
        const rows = Math.ceil(seats.length / 2);
        const seated = seats.filter((seat) => seat.occupant).length;
        return (
          <section key={number} aria-label={locale.table(number)} className={styles.table}>
            <header style={{ gridRow: `1 / span ${rows}` }}>
              <h3>{number}</h3>
              <small>
                {seated}/{seats.length}
              </small>
            </header>
            {seats.map((seat, index) => (
              <Chair
                key={seat.seat.seat}
                view={seat}
                side={index < rows ? "right" : "left"}
                row={index < rows ? index + 1 : 2 * rows - index}
                {...seatProps}
              />
            ))}
          </section>
        );
      })}
    </div>
  );
}

function Chair({
  view,
  side,
  row,
  choosing,
  onSeat,
}: SeatProps & { view: SeatView; side: "left" | "right"; row: number }) {
  const locale = useLocale();
  const { t } = locale;
  const { seat, occupant, awaited } = view;
  const name = occupant?.player.name ?? awaited?.name ?? (choosing ? t("desk.free_seat") : "");
  const to = occupant?.moving_to;
  const note = [
    to && `→ ${t("desk.seat_short", { table: String(to.table), seat: to.seat })}`,
    !occupant && awaited && t("desk.on_the_way"),
    occupant?.away && t("desk.away"),
    !to && occupant?.stack && locale.number(occupant.stack),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <button
      type="button"
      className={classes(
        styles.chair,
        styles[side],
        !occupant && styles.vacant,
        (to ?? (!occupant && awaited)) && styles.moving,
        occupant?.away && styles.away,
      )}
      style={{ gridRow: row }}
      title={name}
      aria-label={[name || t("desk.free_seat"), locale.seat(seat), note].filter(Boolean).join(", ")}
      disabled={!occupant && !choosing}
      onClick={() => onSeat(view)}
    >
      <i>{seat.seat}</i>
      <span>
        <b>{name}</b>
        {note && <small>{note}</small>}
      </span>
    </button>
  );
}

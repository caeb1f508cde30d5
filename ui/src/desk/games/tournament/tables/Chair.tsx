import { Lock, X } from "lucide-react";
import type { Currency, SeatView } from "../../../../bindings";
import { classes } from "../../../../kit/classes";
import { useLocale } from "../../../../kit/locale";
import { Gold } from "../../../widgets/Text";
import styles from "./tables.module.css";

interface Props {
  view: SeatView;
  side: "left" | "right";
  row: number;
  currency: Currency;
  choosing?: boolean;
  /** Given only while big blinds are being pointed out, when the move that they will replace is left unmarked. */
  isBigBlind?: boolean;
  onSeat: (seat: SeatView) => void;
}

export function Chair({ view, side, row, currency, choosing, isBigBlind, onSeat }: Props) {
  const locale = useLocale();
  const { t } = locale;
  const { seat, occupant, is_closed } = view;
  const showsMoves = isBigBlind === undefined;
  const awaited = showsMoves && !occupant ? view.awaited : null;
  const to = showsMoves ? occupant?.moving_to : null;
  const vacancy = t(is_closed ? "floor.seat_closed" : "desk.free_seat");
  const name = occupant?.player.name ?? awaited?.name ?? (choosing || is_closed ? vacancy : "");
  const bounty = occupant?.bounty ? locale.money(occupant.bounty, currency) : null;
  const note = [
    isBigBlind && t("floor.big_blind"),
    to && `→ ${locale.shortSeat(to)}`,
    awaited && t("desk.on_the_way"),
    occupant?.away && t("desk.away"),
    occupant?.penalty_rounds && t("floor.penalty", { count: occupant.penalty_rounds }),
    !to && occupant?.stack && locale.number(occupant.stack),
  ]
    .filter(Boolean)
    .join(" · ");
  const spoken = [occupant?.locked && t("floor.locked"), bounty && t("floor.bounty", { amount: bounty })];
  return (
    <button
      type="button"
      className={classes(
        styles.chair,
        styles[side],
        !occupant && styles.vacant,
        (to ?? awaited ?? isBigBlind) && styles.moving,
        (occupant?.away === true || Boolean(occupant?.penalty_rounds)) && styles.away,
      )}
      style={{ gridRow: row }}
      title={name}
      aria-label={[locale.seat(seat), name || vacancy, note, bounty].filter(Boolean).join(", ")}
      aria-description={spoken.filter(Boolean).join(", ") || undefined}
      aria-pressed={isBigBlind}
      disabled={!occupant && !choosing}
      onClick={() => onSeat(view)}
    >
      <i>{is_closed && !occupant ? <X /> : seat.seat}</i>{" "}
      <span>
        <b>
          {occupant?.locked && <Lock />}
          {name}
        </b>{" "}
        {note && <small>{note}</small>}{" "}
        {bounty && (
          <small>
            <Gold>{bounty}</Gold>
          </small>
        )}
      </span>
    </button>
  );
}

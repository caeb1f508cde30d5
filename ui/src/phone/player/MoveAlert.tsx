import { MoveRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Person, PokerPhoneView, Seat, Whereabouts } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { stored } from "../../kit/remote/stored";
import styles from "./player.module.css";
import { SeatFigures } from "./SeatFigures";

/** Kept by the browser, so that a move which was made while the phone was in a pocket still fills the screen. */
const lastKnown = stored("gyoji-seat");

interface Known {
  game: number;
  player: number;
  seat: Seat;
}

export function MoveAlert({ game, me, you }: { game: PokerPhoneView; me: Person; you: Whereabouts }) {
  const [known, setKnown] = useState(() => {
    const known = JSON.parse(lastKnown.get() ?? "null") as Known | null;
    return known?.game === game.id && known.player === me.id ? known.seat : null;
  });
  const target = you.place === null ? (you.moving_to ?? you.seat) : null;
  // A first seat, or one after a re-entry, is no move.
  if ((known === null) !== (target === null)) setKnown(target && you.seat);
  useEffect(
    () => lastKnown.set(JSON.stringify(known && { game: game.id, player: me.id, seat: known })),
    [game.id, me.id, known],
  );

  if (!known || !target || (known.table === target.table && known.seat === target.seat)) return null;
  return <Alert game={game} name={you.name} from={known} to={target} onSeen={() => setKnown(target)} />;
}

interface AlertProps {
  game: PokerPhoneView;
  name: string;
  from: Seat;
  to: Seat;
  onSeen: () => void;
}

function Alert({ game, name, from, to, onSeen }: AlertProps) {
  const { t, seat } = useLocale();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    if ("vibrate" in navigator) navigator.vibrate([200, 100, 200]);
  }, []);
  return (
    <dialog ref={dialog} aria-label={t("projector_poker.table_move")} className={styles.move} onCancel={onSeen}>
      <MoveRight size={64} />
      <p>{name}</p>
      <h2>{t("phone.you_move")}</h2>
      <SeatFigures game={game} seat={to} />
      <p>{t("phone.move_from", { seat: seat(from) })}</p>
      <button type="button" onClick={onSeen}>
        {t("phone.got_it")}
      </button>
    </dialog>
  );
}

import type { RoomView } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { Figure } from "../../parts/Figure";
import { Pool } from "../../parts/figures";
import styles from "./Winnings.module.css";

/** What the draw has decided: the pool, the prizes and the stack. */
export function Winnings({ room }: { room: RoomView }) {
  const { t, money, number, ordinal } = useLocale();
  return (
    <div className={styles.winnings}>
      <Pool room={room} />
      <div className={styles.prizes}>
        {room.payouts.map((prize, index) => (
          <Figure key={index} label={ordinal(index + 1)} money>
            {money(prize, room.currency)}
          </Figure>
        ))}
      </div>
      <Figure label={t("common.starting_chips")}>
        {number(room.starting_chips)} · {t("common.big_blinds", { count: room.average_big_blinds })}
      </Figure>
    </div>
  );
}

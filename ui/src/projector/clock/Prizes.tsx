import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Figure } from "../parts/Figure";
import { Pool } from "../parts/figures";
import { Fit } from "../parts/Fit";
import styles from "./Prizes.module.css";

const ROW = { minWidth: Infinity, height: 1.4, largestScale: 1.3 };

/** The pool and what each place gets. A night with no money in it shows its chips instead. */
export function Prizes({ room }: { room: RoomView }) {
  const { t, money, number, ordinal } = useLocale();
  if (room.prize_pool === 0) return <Figure label={t("room.chips_in_play")}>{number(room.chips_in_play)}</Figure>;

  const rows = room.payouts.map((prize, index) => (
    <li key={index} className={styles.row}>
      <Fit className={styles.place}>{ordinal(index + 1)}</Fit>
      <Fit className={styles.prize}>{money(prize, room.currency)}</Fit>
    </li>
  ));
  if (room.paid_places > room.payouts.length) {
    rows.push(
      <li key="rest" className={styles.rest}>
        <Fit>{t("room.places_paid", { count: room.paid_places })}</Fit>
      </li>,
    );
  }
  return (
    <>
      <Pool room={room} />
      <PagedList className={styles.prizes} total={rows.length} cell={ROW}>
        {(leaf) => <Columns leaf={leaf} rows={sliceOf(rows, leaf.slice)} />}
      </PagedList>
    </>
  );
}

import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { Confetti } from "./Confetti";
import styles from "./Podium.module.css";
import { Step } from "./Step";
import { dividePlacings, stepOrder } from "./steps";

const ROW = { minWidth: 15, height: 1.5 };
const MOST_LINES = 4;
const PAGE_MARK_HEIGHT = 0.9;

/** The result: the best on their steps, and the other paid places beneath. */
export function Podium({ room, narrow }: { room: RoomView; narrow: boolean }) {
  const { t, money, place } = useLocale();
  const { steps, listed } = dividePlacings(room.placings);
  const rows = listed.map((placing) => (
    <li key={placing.player.id} className={styles.row} data-testid="placing">
      <Fit className={styles.place}>{place(placing)}</Fit>
      <Fit wraps>{placing.player.name}</Fit>
      <Fit className={styles.prize}>{placing.prize > 0 && money(placing.prize, room.currency)}</Fit>
    </li>
  ));
  const lines = Math.min(MOST_LINES, Math.ceil(rows.length / (narrow ? 1 : 2)));
  const totals = [
    t("room.entries", { count: room.entries }),
    room.prize_pool > 0 && `${t("room.pool")} ${money(room.prize_pool, room.currency)}`,
    room.prize_pool > 0 &&
      room.paid_places > room.placings.length &&
      t("room.places_paid", { count: room.paid_places }),
  ];
  return (
    <div className={styles.scene}>
      <Confetti />
      <ol className={styles.steps}>
        {steps.map((placing, rank) => (
          <Step key={placing.player.id} placing={placing} currency={room.currency} order={stepOrder(rank)} />
        ))}
      </ol>
      <div className={styles.floor}>
        <Fit className={styles.totals}>{totals.filter(Boolean).join(" · ")}</Fit>
        {lines > 0 && (
          <div className={styles.listed} style={{ height: `${lines * ROW.height + PAGE_MARK_HEIGHT}em` }}>
            <PagedList total={rows.length} cell={ROW}>
              {(leaf) => <Columns leaf={leaf} rows={sliceOf(rows, leaf.slice)} />}
            </PagedList>
          </div>
        )}
      </div>
    </div>
  );
}

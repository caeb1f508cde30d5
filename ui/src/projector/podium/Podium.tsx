import type { RoomView } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { prizeWords, salesOf, winsSomething } from "../prizes/words";
import { Confetti } from "../parts/Confetti";
import { ClockOnlyEnding } from "./ClockOnlyEnding";
import styles from "./Podium.module.css";
import { Step } from "./Step";
import { dividePlacings, stepOrder } from "./steps";
import { Winners } from "./Winners";

const ROW = { minWidth: 15, height: 1.5 };
const MOST_LINES = 4;
const PAGE_MARK_HEIGHT = 0.9;

/** The result: the best on their steps, and the other paid places beneath. */
export function Podium({ room, narrow }: { room: RoomView; narrow: boolean }) {
  const locale = useLocale();
  const { t, money, place } = locale;
  const { jointWinners, steps, listed } = dividePlacings(room.placings);
  const rows = listed.map((placing) => (
    <li key={placing.player.id} className={styles.row} data-testid="placing">
      <Fit className={styles.place}>{place(placing)}</Fit>
      <Fit wraps>{placing.player.name}</Fit>
      <Fit className={styles.prize} wraps={placing.award?.kind === "text"}>
        {winsSomething(placing) && prizeWords(placing, room.currency, locale)}
      </Fit>
    </li>
  ));
  const lines = Math.min(MOST_LINES, Math.ceil(rows.length / (narrow ? 1 : 2)));
  const totals = [
    t("projector_poker.entries", { count: room.entries }),
    ...salesOf(room, locale),
    room.prize_pool > 0 && `${t("projector_poker.pool")} ${money(room.prize_pool, room.currency)}`,
    (room.prize_pool > 0 || room.floor.awards !== null) &&
      room.paid_places > room.placings.length &&
      t("projector_poker.places_paid", { count: room.paid_places }),
  ];
  return (
    <div className={styles.scene}>
      <Confetti />
      {room.floor.is_clock_only && <ClockOnlyEnding room={room} />}
      {jointWinners.length > 0 && <Winners winners={jointWinners} room={room} />}
      {steps.length > 0 && (
        <ol className={styles.steps}>
          {steps.map((placing, rank) => (
            <Step key={placing.player.id} placing={placing} currency={room.currency} order={stepOrder(rank)} />
          ))}
        </ol>
      )}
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

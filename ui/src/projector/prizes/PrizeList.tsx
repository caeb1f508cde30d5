import type { RoomView } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import styles from "./PrizeList.module.css";
import { bandsOf, placesOf, prizeWords } from "./words";

const ROW = { minWidth: Infinity, height: 1.4, largestScale: 1.3 };
const ROW_OF_TEXT = { ...ROW, height: 2, largestScale: 1 };

/** What each place gets, in as much space as it is given. */
export function PrizeList({ room }: { room: RoomView }) {
  const locale = useLocale();
  const bands = bandsOf(room);
  const hasText = bands.some(({ award }) => award?.kind === "text");
  const rows = bands.map((band) => (
    <li key={band.first} className={classes(styles.row, band.first < band.last && styles.range)} data-testid="prize">
      <Fit className={styles.place}>{placesOf(band, locale)}</Fit>
      <Fit className={classes(styles.prize, hasText && styles.text)} wraps={band.award?.kind === "text"}>
        {prizeWords(band, room.currency, locale)}
      </Fit>
    </li>
  ));
  if (room.paid_places > (bands.at(-1)?.last ?? 0)) {
    rows.push(
      <li key="rest" className={styles.rest}>
        <Fit>{locale.t("projector_poker.places_paid", { count: room.paid_places })}</Fit>
      </li>,
    );
  }
  return (
    <PagedList className={styles.prizes} total={rows.length} cell={hasText ? ROW_OF_TEXT : ROW}>
      {(leaf) => <Columns leaf={leaf} rows={sliceOf(rows, leaf.slice)} />}
    </PagedList>
  );
}

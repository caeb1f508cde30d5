import type { PokerPane } from "../../bindings";
import { classes } from "../../kit/classes";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList } from "../paging/PagedList";
import type { Leaf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { ClockStrip } from "./ClockStrip";
import styles from "./SeatDraw.module.css";
import { useSeatList } from "./useSeatList";

const ROW = { minWidth: 11, height: 1.35, headingHeight: 0.95, largestScale: 1.7 };
const ROW_WITH_TABLE_NAMES = { ...ROW, minWidth: 14.5 };

interface Props {
  pane: PokerPane;
  edition: number;
}

/** Everyone by name, so that people find themselves. */
export function SeatDraw({ pane, edition }: Props) {
  const hasNames = pane.room.floor.table_names.length > 0;
  return (
    <div className={styles.scene}>
      <ClockStrip pane={pane} />
      <PagedList
        className={classes(styles.list, hasNames && styles.named)}
        total={pane.room.remaining}
        cell={hasNames ? ROW_WITH_TABLE_NAMES : ROW}
      >
        {(leaf) => <Seats pane={pane} edition={edition} leaf={leaf} />}
      </PagedList>
    </div>
  );
}

function Seats({ pane, edition, leaf }: Props & { leaf: Leaf }) {
  const { t } = useLocale();
  const names = new Map(pane.room.floor.table_names);
  const heading = (
    <li className={styles.heading}>
      <Label>{t("projector_poker.name")}</Label>
      <Label>{t("common.table_label")}</Label>
      <Label>{t("common.seat_label")}</Label>
    </li>
  );
  const rows = useSeatList(pane.id, leaf.slice, edition).map(({ person, seat, waiting }) => (
    <li key={person.id} className={styles.row} data-testid="seat">
      <Fit wraps>{person.name}</Fit>
      {seat && (
        <>
          <Fit className={styles.table} wraps={names.has(seat.table)}>
            {names.get(seat.table) ?? seat.table}
          </Fit>
          <Fit>{seat.seat}</Fit>
        </>
      )}
      {waiting !== null && (
        <Fit className={styles.alternate}>{t("projector_tournament.alternate", { turn: waiting })}</Fit>
      )}
    </li>
  ));
  return <Columns leaf={leaf} heading={heading} rows={rows} />;
}

import type { PokerPane } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Columns, PagedList } from "../paging/PagedList";
import type { Leaf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { ClockStrip } from "./ClockStrip";
import styles from "./SeatDraw.module.css";
import { useSeatList } from "./useSeatList";

const ROW = { minWidth: 11, height: 1.35, headingHeight: 0.95, largestScale: 1.7 };

interface Props {
  pane: PokerPane;
  edition: number;
}

/** Everyone by name, so that people find themselves. */
export function SeatDraw({ pane, edition }: Props) {
  return (
    <div className={styles.scene}>
      <ClockStrip pane={pane} />
      <PagedList className={styles.list} total={pane.room.remaining} cell={ROW}>
        {(leaf) => <Seats pane={pane} edition={edition} leaf={leaf} />}
      </PagedList>
    </div>
  );
}

function Seats({ pane, edition, leaf }: Props & { leaf: Leaf }) {
  const { t } = useLocale();
  const heading = (
    <li className={styles.heading}>
      <Label>{t("room.name")}</Label>
      <Label>{t("room.table")}</Label>
      <Label>{t("room.seat")}</Label>
    </li>
  );
  const rows = useSeatList(pane.id, leaf.slice, edition).map(({ person, seat }) => (
    <li key={person.id} className={styles.row} data-testid="seat">
      <Fit wraps>{person.name}</Fit>
      <Fit className={styles.table}>{seat?.table}</Fit>
      <Fit>{seat?.seat}</Fit>
    </li>
  ));
  return <Columns leaf={leaf} heading={heading} rows={rows} />;
}

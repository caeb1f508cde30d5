import { useMemo } from "react";
import type { ReactNode } from "react";
import type { Tile } from "../../../bindings";
import { sliceOf } from "../../paging/PagedList";
import { PageMark } from "../../paging/PageMark";
import { usePage } from "../../paging/usePage";
import { useBox } from "../../parts/useBox";
import { billingOf, isJapanese } from "../names/script";
import { units } from "../units";
import { arrange, nameAreaOf } from "./arrangement";
import type { Arrangement, Shape } from "./arrangement";
import styles from "./Seats.module.css";

/** The font size that the space is measured in. */
const EM = 4;
/** Up to this many on a page, affiliations are shown even at the cost of smaller names. */
const ALWAYS_NOTED = 12;

interface Props {
  tiles: Tile[];
  /** Whose names decide the layout, if not only these. Teams share one layout that way. */
  among?: Tile[][] | undefined;
  shapes: Shape[];
  legend?: ReactNode;
  children: (tile: Tile, seat: Seat) => ReactNode;
}

/** Fills its space with tiles, in the order given, and turns the pages. */
export function Seats({ tiles, among = [tiles], shapes, legend, children }: Props) {
  const [ref, box] = useBox<HTMLDivElement>();
  // Joined into one string, so that the layout is not computed again after each answer.
  const names = among.flatMap((group) => group.map((tile) => billingOf(tile).name)).join("\n");
  const seats = Math.max(...among.map((group) => group.length));
  const arrangement = useMemo(
    () => box && arrange(names.split("\n"), { width: box.width * EM, height: box.height * EM }, shapes, seats),
    [names, box, shapes, seats],
  );
  const pages = arrangement?.pages ?? 1;
  const page = usePage(pages);
  return (
    <div className={styles.seats}>
      <div ref={ref} className={styles.space} style={{ fontSize: units(EM) }}>
        {arrangement && (
          <ul className={styles.grid} style={gridOf(arrangement)}>
            {sliceOf(tiles, { offset: page * arrangement.perPage, limit: arrangement.perPage }).map((tile) =>
              children(tile, seatOf(tile, arrangement)),
            )}
          </ul>
        )}
      </div>
      <div className={styles.margin}>
        {legend}
        {pages > 1 && <PageMark page={page} pages={pages} />}
      </div>
    </div>
  );
}

function seatOf(tile: Tile, arrangement: Arrangement) {
  const vertical = arrangement.upright && isJapanese(billingOf(tile).name);
  const { shape, largestName, cell, perPage } = arrangement;
  return {
    width: cell.width,
    nameArea: nameAreaOf(arrangement),
    vertical,
    shape: shape.kind,
    largestName,
    needsNote: perPage <= ALWAYS_NOTED,
  };
}

export type Seat = ReturnType<typeof seatOf>;

const gridOf = ({ columns, cell, gap, figure }: Arrangement) => ({
  gridTemplateColumns: `repeat(${columns}, minmax(0, ${units(cell.width)}))`,
  gridAutoRows: units(cell.height),
  gap: units(gap),
  fontSize: units(figure),
});

import type { Tile } from "../../../bindings";
import { Columns, PagedList, sliceOf } from "../../paging/PagedList";
import { Fit } from "../../parts/Fit";
import { Nobody } from "./Nobody";
import styles from "./Ranking.module.css";

const ROW = { minWidth: 8, height: 1.5, largestScale: 1.8 };

/** Who sits a paper, while it is written and marked. */
export function PaperEntrants({ tiles }: { tiles: Tile[] }) {
  if (tiles.length === 0) return <Nobody />;
  const row = ({ person }: Tile) => (
    <li key={person.id} className={styles.sitter}>
      <Fit wraps>{person.name}</Fit>
    </li>
  );
  return (
    <PagedList className={styles.list} total={tiles.length} cell={ROW}>
      {(leaf) => <Columns leaf={leaf} rows={sliceOf(tiles, leaf.slice).map(row)} />}
    </PagedList>
  );
}

import { Columns, PagedList, sliceOf } from "../paging/PagedList";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import styles from "./lists.module.css";

const ROW = { minWidth: 13, height: 1.4, largestScale: 1.6 };

export interface RankedRow {
  rank: string;
  name?: string;
  figure: string;
  isMoney?: boolean;
}

/** A titled list of places, each with a name, a figure or both. */
export function Ranked({ title, rows }: { title: string; rows: RankedRow[] }) {
  const items = rows.map(({ rank, name, figure, isMoney }, index) => (
    <li key={index} className={name === undefined ? styles.nameless : styles.row} data-testid="ranked">
      <Fit className={styles.rank}>{rank}</Fit>
      {name !== undefined && <Fit wraps>{name}</Fit>}
      <Fit className={isMoney ? styles.money : styles.figure}>{figure}</Fit>
    </li>
  ));
  return (
    <section className={styles.page}>
      <Label className={styles.title}>{title}</Label>
      <PagedList total={rows.length} cell={ROW}>
        {(leaf) => <Columns leaf={leaf} rows={sliceOf(items, leaf.slice)} />}
      </PagedList>
    </section>
  );
}

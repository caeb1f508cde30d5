import type { ReactNode } from "react";
import type { Slice } from "../../bindings";
import { classes } from "../../kit/classes";
import { useBox } from "../parts/useBox";
import { intoColumns, layOut } from "./layout";
import type { Cell } from "./layout";
import { PageMark } from "./PageMark";
import styles from "./paging.module.css";
import { usePage } from "./usePage";

/** Which rows a page holds, and how they are laid out. */
export interface Leaf {
  slice: Slice;
  columns: number;
  rowHeight: number;
  headingHeight: number;
}

interface Props {
  total: number;
  cell: Cell;
  className?: string;
  children: (leaf: Leaf) => ReactNode;
}

/** Fills the space that it is given with as much of a list as fits, and turns the pages. */
export function PagedList({ total, cell, className, children }: Props) {
  const [ref, box] = useBox<HTMLDivElement>();
  const layout = box && layOut(total, box, cell);
  const pages = layout?.pages ?? 1;
  const page = usePage(pages);
  return (
    <div className={classes(styles.list, className)}>
      <div ref={ref} className={styles.space}>
        {layout && (
          <div className={styles.columns} style={{ fontSize: `${layout.scale}em` }}>
            {children({
              slice: { offset: page * layout.perPage, limit: layout.perPage },
              columns: layout.columns,
              rowHeight: layout.rowHeight,
              headingHeight: cell.headingHeight ?? 0,
            })}
          </div>
        )}
      </div>
      <PageMark page={page} pages={pages} />
    </div>
  );
}

/** A page's rows, each an `li`. */
export function Columns({ leaf, heading, rows }: { leaf: Leaf; heading?: ReactNode; rows: ReactNode[] }) {
  const { rowHeight, headingHeight } = leaf;
  return intoColumns(rows, leaf.columns).map((column, index) => (
    <ul
      key={index}
      className={styles.column}
      style={{ gridAutoRows: `${rowHeight}em`, gridTemplateRows: heading ? `${headingHeight}em` : undefined }}
    >
      {column.length > 0 && heading}
      {column}
    </ul>
  ));
}

export function sliceOf<T>(items: T[], { offset, limit }: Slice): T[] {
  return items.slice(offset, offset + limit);
}

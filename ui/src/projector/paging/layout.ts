import type { Box } from "../parts/useBox";

const SCALE_STEP = 0.05;
/** Rows spread into spare height, up to this many times their own. */
const MOST_LEADING = 1.2;

/** What a list needs, in multiples of its font size. */
export interface Cell {
  minWidth: number;
  height: number;
  /** The height of each column's heading. */
  headingHeight?: number;
  /** How far letters may grow when the list is short. */
  largestScale?: number;
}

export interface Layout {
  columns: number;
  perPage: number;
  pages: number;
  scale: number;
  rowHeight: number;
}

/** Shares `total` items evenly between the fewest pages, so that the last page is not nearly empty. */
export function paginate(total: number, capacity: number) {
  const pages = Math.max(1, Math.ceil(total / capacity));
  return { pages, perPage: Math.max(1, Math.ceil(total / pages)) };
}

/** Finds the fewest pages that hold the list, and then the largest font that still fits on them. */
export function layOut(total: number, box: Box, cell: Cell): Layout {
  const at = (scale: number): Layout => {
    const columns = Math.max(1, Math.floor(box.width / scale / cell.minWidth));
    const height = box.height / scale - (cell.headingHeight ?? 0);
    const { pages, perPage } = paginate(total, columns * Math.max(1, Math.floor(height / cell.height)));
    const rowHeight = Math.min(cell.height * MOST_LEADING, height / Math.ceil(perPage / columns));
    return { columns, pages, perPage, scale, rowHeight };
  };
  const smallest = at(1);
  for (let scale = cell.largestScale ?? 1; scale > 1; scale -= SCALE_STEP) {
    if (at(scale).pages === smallest.pages) return at(scale);
  }
  return smallest;
}

/** To be read down each column, as a list of names is. */
export function intoColumns<T>(items: T[], columns: number): T[][] {
  const rows = Math.ceil(items.length / columns);
  return Array.from({ length: columns }, (_, column) => items.slice(column * rows, (column + 1) * rows));
}

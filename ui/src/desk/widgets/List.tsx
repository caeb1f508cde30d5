import type { ReactNode } from "react";
import styles from "./widgets.module.css";

export interface Column<Row> {
  heading: string;
  /** What a short heading stands for. */
  title?: string;
  cell: (row: Row) => ReactNode;
  /** `main` takes the spare width and wraps; the others stay on one line. */
  fit?: "main" | "figure";
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row, index: number) => number | string;
}

export function List<Row>({ label, columns, rows, keyOf }: Props<Row>) {
  return (
    <table aria-label={label} className={styles.list}>
      <thead>
        <tr>
          {columns.map(({ heading, title, fit }, index) => (
            <th key={index} title={title} className={fit && styles[fit]}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf(row, index)}>
            {columns.map(({ cell, fit }, index) => (
              <td key={index} className={fit && styles[fit]}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A name that opens something. Its whole row answers to a click. */
export function RowButton({ onClick, children }: { onClick: () => void; children: ReactNode }) {
  return (
    <button type="button" className={styles.rowButton} onClick={onClick}>
      {children}
    </button>
  );
}

import { ChevronLeft, ChevronRight } from "lucide-react";
import { useCallback, useState } from "react";
import type { ReactNode } from "react";
import type { Page, Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { useCurrent } from "../shell/context";
import { IconButton } from "./Button";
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

/** One page of a long list, kept current, with the control that turns it. `fetch` must come from `useCallback`. */
export function usePaged<Fetched extends Page<unknown>>(
  fetch: (slice: Slice) => Promise<Fetched>,
  limit: number,
  opensAtRow = 0,
) {
  const [wanted, setWanted] = useState(opensAtRow - (opensAtRow % limit));
  const fetched = useCurrent(
    useCallback(async () => {
      const page = await fetch({ offset: wanted, limit });
      // The list may have shrunk from under this page.
      const offset = Math.min(wanted, Math.max(0, Math.ceil(page.total / limit) - 1) * limit);
      return { offset, page: offset === wanted ? page : await fetch({ offset, limit }) };
    }, [fetch, wanted, limit]),
  );
  const pager = fetched && fetched.page.total > limit && (
    <Pager offset={fetched.offset} limit={limit} total={fetched.page.total} onTurn={setWanted} />
  );
  return { page: fetched?.page ?? null, pager };
}

function Pager({ offset, limit, total, onTurn }: Slice & { total: number; onTurn: (offset: number) => void }) {
  const { t } = useLocale();
  const last = Math.min(total, offset + limit);
  return (
    <nav className={styles.pager}>
      <IconButton
        data-repeatable
        icon={ChevronLeft}
        label={t("desk.previous_page")}
        disabled={offset === 0}
        onClick={() => onTurn(offset - limit)}
      />
      {t("desk.page", { first: offset + 1, last, total })}
      <IconButton
        data-repeatable
        icon={ChevronRight}
        label={t("desk.next_page")}
        disabled={last === total}
        onClick={() => onTurn(last)}
      />
    </nav>
  );
}

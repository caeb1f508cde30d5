import { useState } from "react";
import type { ReactNode } from "react";
import type { Page, Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import type { Query } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import { Message } from "../common/Page";
import styles from "../common/phone.module.css";

const PAGE_ROWS = 50;

interface Props<Fetched> {
  pageAt: (slice: Slice) => Query<Fetched>;
  edition: number;
  empty: string;
  children: (page: Fetched) => ReactNode;
}

export function PagedRows<Fetched extends Page<unknown>>({ pageAt, edition, empty, children }: Props<Fetched>) {
  const { t } = useLocale();
  const [offset, setOffset] = useState(0);
  const { value: page } = useQueryAt(pageAt({ offset, limit: PAGE_ROWS }), edition);
  if (!page) return null;
  if (offset > 0 && offset >= page.total) setOffset(offset - PAGE_ROWS);
  if (page.total === 0) return <Message>{empty}</Message>;
  const last = Math.min(page.total, offset + PAGE_ROWS);
  return (
    <>
      {page.total > PAGE_ROWS && (
        <div className={styles.pager}>
          <button type="button" disabled={offset === 0} onClick={() => setOffset(offset - PAGE_ROWS)}>
            {t("phone.previous")}
          </button>
          {t("phone.rows", { first: offset + 1, last, total: page.total })}
          <button type="button" disabled={last === page.total} onClick={() => setOffset(last)}>
            {t("phone.next")}
          </button>
        </div>
      )}
      <ol className={styles.rows}>{children(page)}</ol>
    </>
  );
}

interface RowProps {
  lead?: ReactNode;
  end?: ReactNode;
  /** It is the player's own, or the level that is being played. */
  isCurrent?: boolean;
  children: ReactNode;
}

export function Row({ lead, end, isCurrent, children }: RowProps) {
  return (
    <li aria-current={isCurrent}>
      {lead !== undefined && <span className={styles.lead}>{lead}</span>}
      <span className={styles.grows}>{children}</span>
      <span className={styles.end}>{end}</span>
    </li>
  );
}

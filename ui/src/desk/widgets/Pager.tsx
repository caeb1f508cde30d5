import { ChevronLeft, ChevronRight } from "lucide-react";
import type { Slice } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { IconButton } from "./Button";
import styles from "./widgets.module.css";

export function Pager({ offset, limit, total, onTurn }: Slice & { total: number; onTurn: (offset: number) => void }) {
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

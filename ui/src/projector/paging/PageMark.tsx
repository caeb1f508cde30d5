import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import styles from "./paging.module.css";

/** Tells the room that more is coming. It keeps its space when there is one page, so that nothing shifts. */
export function PageMark({ page, pages }: { page: number; pages: number }) {
  const { t } = useLocale();
  return <Fit className={styles.mark}>{pages > 1 && t("room.page", { page: page + 1, pages })}</Fit>;
}

import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import styles from "./paging.module.css";

/** Shows which page this is. It keeps its space when there is only one page, so that nothing shifts. */
export function PageMark({ page, pages }: { page: number; pages: number }) {
  const { t } = useLocale();
  return <Fit className={styles.mark}>{pages > 1 && t("projector_poker.page", { page: page + 1, pages })}</Fit>;
}

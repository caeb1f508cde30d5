import { Gunbai } from "../../../kit/Gunbai";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import styles from "./Result.module.css";

export function Nobody() {
  const { t } = useLocale();
  return (
    <div className={styles.nobody}>
      <Gunbai size="4em" />
      <Fit>{t("board.nobody_yet")}</Fit>
    </div>
  );
}

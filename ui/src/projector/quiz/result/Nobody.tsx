import { Gunbai } from "../../../kit/Gunbai";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import styles from "./Result.module.css";

export function Nobody({ isToBeCalled = false }: { isToBeCalled?: boolean }) {
  const { t } = useLocale();
  return (
    <div className={styles.nobody}>
      <Gunbai size="4em" />
      <Fit>{t(isToBeCalled ? "board.line_up" : "board.nobody_yet")}</Fit>
    </div>
  );
}

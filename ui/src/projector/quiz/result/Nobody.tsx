import { GyojiMark } from "../../../kit/GyojiMark";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import styles from "./Result.module.css";

export function Nobody({ isToBeCalled = false }: { isToBeCalled?: boolean }) {
  const { t } = useLocale();
  return (
    <div className={styles.nobody}>
      <GyojiMark size="4em" />
      <Fit>{t(isToBeCalled ? "projector_quiz.line_up" : "projector_quiz.nobody_yet")}</Fit>
    </div>
  );
}

import type { Face } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { ReelSymbol } from "../../../kit/ReelSymbol";
import { Fit } from "../../parts/Fit";
import styles from "./FaceView.module.css";

/** A symbol over its multiplier. It takes its size from the font. */
export function FaceView({ face, testId }: { face: Face; testId?: string }) {
  const { multiplier } = useLocale();
  return (
    <div className={styles.face}>
      <ReelSymbol symbol={face.symbol} size="1.6em" />
      <Fit className={styles.multiplier} testId={testId}>
        {multiplier(face.multiplier)}
      </Fit>
    </div>
  );
}

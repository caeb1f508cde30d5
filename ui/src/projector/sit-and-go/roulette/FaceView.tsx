import type { ReelFace } from "../../../bindings";
import { useLocale } from "../../../kit/locale";
import { ReelSymbol } from "../../../kit/reel/ReelSymbol";
import styles from "./FaceView.module.css";

/** How many characters fit at full size. Counting them spares the reel sixty measurements just as it starts. */
const ROOM_FOR = 4;

/** A symbol over its multiplier. It takes its size from the font. */
export function FaceView({ face, testId }: { face: ReelFace; testId?: string }) {
  const words = useLocale().multiplier(face.multiplier);
  return (
    <div className={styles.face}>
      <ReelSymbol symbol={face.symbol} size="1.6em" />
      <span style={{ fontSize: `${Math.min(1, ROOM_FOR / words.length)}em` }} data-testid={testId}>
        {words}
      </span>
    </div>
  );
}

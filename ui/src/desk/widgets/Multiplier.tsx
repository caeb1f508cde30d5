import type { ReelFace } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { ReelSymbol } from "../../kit/reel/ReelSymbol";
import styles from "./Multiplier.module.css";

/** What the reel stopped on, at the size of the text around it. */
export function Multiplier({ face }: { face: ReelFace }) {
  const { multiplier } = useLocale();
  return (
    <span className={styles.multiplier}>
      <ReelSymbol symbol={face.symbol} size="1.1em" />
      {multiplier(face.multiplier)}
    </span>
  );
}

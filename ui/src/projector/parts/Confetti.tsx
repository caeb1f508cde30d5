import { scatter } from "./scatter";
import styles from "./Confetti.module.css";

const PIECES = 36;

/** One shower of paper as the winner rises. */
export function Confetti() {
  return (
    <div className={styles.confetti}>
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${2 + 95 * scatter(piece, 0.618)}%`,
            animationDelay: `${1 + 1.6 * scatter(piece, Math.SQRT2)}s`,
            animationDuration: `${2.4 + 1.4 * scatter(piece, Math.E)}s`,
          }}
        />
      ))}
    </div>
  );
}

import type { Countdown, Span } from "../../bindings";
import { useDigits } from "../../kit/useDigits";
import styles from "./widgets.module.css";

/** A countdown's digits, in a box that their ticking does not disturb, so that nothing else is drawn again. */
export function Ticking({ countdown, ahead }: { countdown: Countdown; ahead: Span }) {
  const { ref, shape } = useDigits(countdown, ahead);
  return (
    <span className={styles.ticking} data-shape={shape}>
      <span ref={ref} />
    </span>
  );
}

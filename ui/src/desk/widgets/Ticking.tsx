import type { Countdown, Span } from "../../bindings";
import { clockFace, useTimeLeft } from "../../kit/time";
import styles from "./widgets.module.css";

/** A countdown's digits, in a box that their ticking does not disturb, so that nothing else is drawn again. */
export function Ticking({ countdown, ahead }: { countdown: Countdown; ahead: Span }) {
  const face = clockFace(useTimeLeft(countdown, ahead));
  return (
    <span className={styles.ticking} data-shape={face.replace(/\d/g, "0")}>
      <span>{face}</span>
    </span>
  );
}

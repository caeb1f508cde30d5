import { useLayoutEffect, useRef } from "react";
import { REEL_SPIN } from "../../../bindings";
import type { ReelFace, ReelView, Span } from "../../../bindings";
import { GyojiMark } from "../../../kit/GyojiMark";
import { cellsOf, LAST_CELL, positionAt } from "../../../kit/reel/motion";
import { coreNow } from "../../../kit/time";
import { FaceView } from "./FaceView";
import styles from "./Reel.module.css";

interface Props {
  reel: ReelView;
  faces: ReelFace[];
  ahead: Span;
  /** It runs downwards instead of to the left. */
  upright: boolean;
}

/** The strip of faces passing the mark. Each frame only moves it to where the time says that it is. */
export function Reel({ reel: { began, landing }, faces, ahead, upright }: Props) {
  const strip = useRef<HTMLDivElement>(null);
  const side = upright ? "bottom" : "left";

  useLayoutEffect(() => {
    let frame = 0;
    const move = () => {
      const elapsed = coreNow(ahead) - began;
      const percent = 100 * positionAt(elapsed);
      strip.current?.style.setProperty("transform", upright ? `translateY(${percent}%)` : `translateX(${-percent}%)`);
      if (elapsed < REEL_SPIN) frame = requestAnimationFrame(move);
    };
    move();
    return () => cancelAnimationFrame(frame);
  }, [began, ahead, upright]);

  return (
    <div className={styles.reel} aria-hidden>
      <div ref={strip} className={styles.strip} data-testid="reel">
        {cellsOf(faces, began, landing).map(({ cell, face }) => (
          <div key={cell} className={styles.cell} style={{ [side]: `${100 * cell}%` }}>
            {/* A screen on the network is told the result only at the stop. */}
            {cell === LAST_CELL && !landing ? <GyojiMark size="2em" /> : <FaceView face={face} />}
          </div>
        ))}
      </div>
      <div className={styles.mark} />
    </div>
  );
}

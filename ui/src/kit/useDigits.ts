import { useLayoutEffect, useReducer, useRef } from "react";
import type { Countdown, Span } from "../bindings";
import { shapeOf } from "./shapeOf";
import { clockFace, coreNow, onEachSecond, timeLeft } from "./time";

const faceOf = (countdown: Countdown, ahead: Span) => clockFace(timeLeft(countdown, coreNow(ahead)));

/**
 * Keeps a countdown's digits in the empty element that is given `ref`. A clock runs all night, so a tick writes the text
 * without a render. There is one only when the `shape` changes, as from `0:00:00` to `00:00`.
 */
export function useDigits(countdown: Countdown, ahead: Span) {
  const ref = useRef<HTMLSpanElement>(null);
  const [, render] = useReducer((renders: number) => renders + 1, 0);
  const shape = shapeOf(faceOf(countdown, ahead));

  useLayoutEffect(() => {
    if (!ref.current) return undefined;
    const text = ref.current.firstChild ?? ref.current.appendChild(new Text());
    const write = () => {
      const face = faceOf(countdown, ahead);
      if (text.nodeValue !== face) text.nodeValue = face;
      if (shapeOf(face) !== shape) render();
    };
    write();
    return countdown.kind === "running" ? onEachSecond(countdown.until, ahead, write) : undefined;
  });

  return { ref, shape };
}

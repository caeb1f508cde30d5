import { useCallback, useLayoutEffect, useRef } from "react";
import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import { shapeOf } from "../../kit/shapeOf";
import styles from "./Fit.module.css";
import { shrinkToFit } from "./shrink";

interface Props {
  className?: string;
  /** For names and sentences. A figure stays on one line. */
  wraps?: boolean;
  testId?: string;
  children: ReactNode;
}

/** One line's worth of space, whose text shrinks rather than being cut. Its width comes from its parent. */
export function Fit({ className, wraps = false, testId, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const text = useRef<HTMLSpanElement>(null);
  const fitted = useRef<string>(undefined);

  const refit = useCallback(() => {
    if (text.current && box.current) shrinkToFit(text.current, box.current, wraps);
  }, [wraps]);

  useLayoutEffect(() => {
    const shape = shapeOf(text.current?.textContent ?? "");
    if (shape === fitted.current) return;
    fitted.current = shape;
    refit();
  });

  useLayoutEffect(() => {
    // The text is watched too, as it changes size when its font arrives. An observer must not resize what it watches.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const element of [box.current, text.current]) if (element) observer.observe(element);
    return () => observer.disconnect();
  }, [refit]);

  return (
    <div ref={box} className={classes(styles.box, className)} data-testid={testId}>
      <span ref={text} className={styles.text}>
        {children}
      </span>
    </div>
  );
}

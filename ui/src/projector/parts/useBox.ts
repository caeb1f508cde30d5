import { useLayoutEffect, useRef, useState } from "react";

/** In multiples of the element's font size, so that it is the same on every screen of one shape. */
export interface Box {
  width: number;
  height: number;
}

/** Follows an element's size, which must not depend on what it holds. `null` until it is measured. */
export function useBox<Element extends HTMLElement>() {
  const ref = useRef<Element>(null);
  const [box, setBox] = useState<Box | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = () => {
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (em > 0) setBox({ width: element.clientWidth / em, height: element.clientHeight / em });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, box] as const;
}

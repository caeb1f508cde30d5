// Panes side by side give their feet one height.

import { createContext, useContext, useId, useLayoutEffect, useMemo, useRef, useState } from "react";

interface Heights {
  tallest: number;
  report: (foot: string, pixels: number) => void;
}

export const FootHeights = createContext<Heights | null>(null);

export function useFootHeights(): Heights {
  const [heights, setHeights] = useState<Record<string, number>>({});
  const [report] = useState(() => (foot: string, pixels: number) => setHeights((old) => ({ ...old, [foot]: pixels })));
  return useMemo(() => ({ tallest: Math.max(0, ...Object.values(heights)), report }), [heights, report]);
}

/** The ref is for the foot itself, and the height for a box around it. */
export function useSharedHeight() {
  const [ref, id] = [useRef<HTMLDivElement>(null), useId()];
  const { tallest = 0, report } = useContext(FootHeights) ?? {};
  useLayoutEffect(() => {
    const foot = ref.current;
    if (!foot || !report) return undefined;
    const observer = new ResizeObserver(() => report(id, foot.offsetHeight));
    observer.observe(foot);
    return () => {
      observer.disconnect();
      report(id, 0);
    };
  }, [ref, id, report]);
  return [ref, tallest] as const;
}

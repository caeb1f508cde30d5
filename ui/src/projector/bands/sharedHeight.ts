// Panes side by side give their feet one height.

import { createContext, useContext, useId, useLayoutEffect, useMemo, useRef, useState } from "react";

interface Heights {
  tallest: number;
  report: (pane: string, pixels: number) => void;
}

export const BandHeights = createContext<Heights | null>(null);

export function useBandHeights(): Heights {
  const [heights, setHeights] = useState<Record<string, number>>({});
  const [report] = useState(() => (pane: string, pixels: number) => setHeights((old) => ({ ...old, [pane]: pixels })));
  return useMemo(() => ({ tallest: Math.max(0, ...Object.values(heights)), report }), [heights, report]);
}

/** The ref is for the bands themselves, and the height for a box around it. */
export function useSharedHeight() {
  const [ref, id] = [useRef<HTMLDivElement>(null), useId()];
  const { tallest = 0, report } = useContext(BandHeights) ?? {};
  useLayoutEffect(() => {
    const bands = ref.current;
    if (!bands || !report) return undefined;
    const observer = new ResizeObserver(() => report(id, bands.offsetHeight));
    observer.observe(bands);
    return () => {
      observer.disconnect();
      report(id, 0);
    };
  }, [ref, id, report]);
  return [ref, tallest] as const;
}

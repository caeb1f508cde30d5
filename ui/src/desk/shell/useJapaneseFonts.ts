import { useLayoutEffect } from "react";

/** Veils the desk until both weights are here, or it would show with gaps for words. An English desk asks for neither. */
export function useJapaneseFonts(areNeeded: boolean): void {
  useLayoutEffect(() => {
    if (!areNeeded) return;
    const { classList } = document.body;
    classList.add("awaiting-fonts");
    const loads = [400, 700].map((weight) => document.fonts.load(`${weight} 1em "Gyoji Japanese"`, "あ"));
    void Promise.allSettled(loads).then(() => classList.remove("awaiting-fonts"));
  }, [areNeeded]);
}

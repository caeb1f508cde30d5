// Moving the keyboard's focus.

import { useEffect, useRef } from "react";
import type { RefObject } from "react";

const CONTROLS = ":is(button, input, select, textarea, summary):not(:disabled, [tabindex='-1'])";

/** From the top bar to the side panel to the main part, and round again. */
export function focusNextPart(): void {
  const parts = [...document.querySelectorAll("[data-top-bar], aside, main")].filter((it) =>
    it.querySelector(CONTROLS),
  );
  const current = parts.findLastIndex((part) => part.contains(document.activeElement));
  parts[(current + 1) % parts.length]?.querySelector<HTMLElement>(CONTROLS)?.focus();
}

/**
 * Gives `home` the focus when the control that had it is gone, as Start is once pressed: an IME is off outside a field,
 * so the next name would begin with a stray letter. In the main part, Tab goes on from where the control was instead.
 */
export function useFocusFallback(home: RefObject<HTMLElement | null>, isOn: boolean): void {
  const wasInMain = useRef(false);
  useEffect(() => {
    const note = () => (wasInMain.current = Boolean(document.activeElement?.closest("main")));
    document.addEventListener("focusin", note);
    return () => document.removeEventListener("focusin", note);
  }, []);
  useEffect(() => {
    if (isOn && !wasInMain.current && document.activeElement?.matches("body, :disabled")) home.current?.focus();
  });
}

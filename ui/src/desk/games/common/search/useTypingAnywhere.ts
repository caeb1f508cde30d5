import { useEffect, useEffectEvent } from "react";
import type { RefObject } from "react";
import { flushSync } from "react-dom";
import { isForControl, typesLetter } from "../../../shell/keys/shortcuts";

/** Sends a letter typed anywhere on the screen to the search box, even from some dialogs. `null` turns it off. */
export function useTypingAnywhere(input: RefObject<HTMLInputElement | null>, closeDialog: (() => void) | null): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const control = event.ctrlKey || event.metaKey;
    const types = control ? event.code === "KeyV" : typesLetter(event) || /^(\p{N}|Process)$/u.test(event.key);
    if (
      !closeDialog ||
      !types ||
      event.defaultPrevented ||
      isForControl(event) ||
      document.querySelector("dialog[open]:not([data-passing])")
    )
      return;
    // At once, since nothing behind a dialog can take the focus.
    flushSync(closeDialog);
    input.current?.focus();
  });
  useEffect(() => {
    // On the window, so that shortcuts, which listen on the document, come first.
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}

import { useEffect, useEffectEvent } from "react";
import { beginsName, isForControl } from "../../../shell/keys/shortcuts";

/** Gives digits a job inside a dialog, by position, on the number row and the keypad alike. */
export function useDigitKeys(actionOf: (digit: number) => (() => void) | false | undefined): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    // The key that opened this dialog is not also its answer.
    if (!digit || isChord || event.defaultPrevented || isForControl(event) || beginsName(event)) return;
    const action = actionOf(Number(digit));
    // A question from the core may have opened on top.
    if (!action || document.querySelectorAll("dialog[open]").length > 1) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

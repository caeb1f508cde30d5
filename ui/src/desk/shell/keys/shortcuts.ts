// A shortcut goes by the sign or digit that its key types, and otherwise by position, so it works on any layout.

import { useEffect, useEffectEvent } from "react";
import { isMacFullScreen } from "../../widgets/platform";
import { isConverting } from "./doublePress";

/** The clock can be stopped even from a dialog. */
const PAUSE_ANYWHERE = "F8";

const SHORTCUTS = {
  pause: ["Space", PAUSE_ANYWHERE],
  confirmMoves: ["Period", "F9"],
  nextHand: ["Comma", "F4"],
  callClock: ["Semicolon", "F2"],
  oneOut: ["KeyX"],
  oneEntry: ["KeyE"],
  oneRebuy: ["KeyR"],
  oneAddOn: ["KeyA"],
  undo: ["Ctrl+KeyZ"],
  redo: ["Ctrl+Shift+KeyZ", "Ctrl+KeyY"],
  fullScreen: ["F11"],
  leave: ["Escape"],
  back: ["Alt+ArrowLeft"],
  nextPart: ["F6"],
  print: ["Ctrl+KeyP"],
  turn1: ["Digit1", "Numpad1"],
  turn2: ["Digit2", "Numpad2"],
  turn3: ["Digit3", "Numpad3"],
  turn4: ["Digit4", "Numpad4"],
  stopTurn: ["Digit0", "Numpad0"],
  start: ["Ctrl+Enter", "Ctrl+NumpadEnter"],
  find: ["Slash", "Ctrl+KeyF"],
  showAnswer: ["Comma"],
  help: ["Shift+Slash", "F1"],
} as const;

type Shortcut = keyof typeof SHORTCUTS;

const LETTERED = /^[yz]$/i;

const SIGNS: Partial<Record<string, string>> = {
  ".": "Period",
  ",": "Comma",
  ";": "Semicolon",
  "/": "Slash",
  "?": "Shift+Slash",
};

const hasModifier = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** A letter, or the accent that begins one. */
export const typesLetter = ({ key }: KeyboardEvent) => /^[\p{L}\p{M}]$/u.test(key) || key === "Dead";

/** If a shortcut's key types a letter, as the "m" of "Marie" does on a French keyboard, the letter wins. */
export function beginsName(event: KeyboardEvent): boolean {
  const hasSearchBox = document.querySelector("[data-free-when-empty]") !== null;
  const isCovered = document.querySelector("dialog[open]:not([data-passing])") !== null;
  return typesLetter(event) && !hasModifier(event) && hasSearchBox && !isCovered;
}

function chordOf(event: KeyboardEvent): string {
  if (isMacFullScreen(event)) return "F11";
  const typed = /^\d$/.test(event.key) ? `Digit${event.key}` : SIGNS[event.key];
  // The keypad's decimal key types a point or a comma, by the region.
  if (typed && !hasModifier(event) && !event.code.startsWith("Numpad")) return typed;
  const control = event.ctrlKey || event.metaKey;
  // Undo and redo follow the letter, as in every other program: on a German keyboard Y and Z change places.
  const code = control && LETTERED.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  return `${control ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${event.shiftKey ? "Shift+" : ""}${code}`;
}

/** Whether a key is for the control that has the focus. In an empty search box, shortcuts still work. */
export function isForControl(event: KeyboardEvent): boolean {
  const { target } = event;
  if (/^F\d+$/.test(event.code) || isMacFullScreen(event) || !(target instanceof HTMLElement)) return false;
  if (target instanceof HTMLInputElement) return !("freeWhenEmpty" in target.dataset) || target.value !== "";
  return target.matches("textarea, select") || (event.code === "Space" && target.matches("button, summary"));
}

/** An IME marks every key as its own, even the first, when there is nothing to convert yet. */
const belongsToConversion = (event: KeyboardEvent) =>
  event.isComposing || (isConverting(event) && /Enter|Escape/.test(event.code));

/** `preventDefault` does not stop an IME from typing a key, but it has nowhere to type while no field has the focus. */
function withholdFromIme(target: EventTarget | null) {
  if (!(target instanceof HTMLInputElement)) return;
  target.blur();
  setTimeout(() => document.activeElement === document.body && target.focus());
}

export const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/** None of them fires while a name is being typed or a dialog is open. */
export function useShortcuts(actions: Partial<Record<Shortcut, () => void>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || belongsToConversion(event) || isForControl(event) || beginsName(event)) return;
    const chord = chordOf(event);
    if (chord !== PAUSE_ANYWHERE && isDialogOpen()) return;
    const shortcut = (Object.keys(actions) as Shortcut[]).find((name) => SHORTCUTS[name].some((it) => it === chord));
    if (!shortcut) return;
    event.preventDefault();
    if (isConverting(event)) withholdFromIme(event.target);
    if (!event.repeat) actions[shortcut]?.();
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}

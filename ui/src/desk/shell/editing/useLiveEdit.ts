import { useEffect, useEffectEvent, useState } from "react";
import type { FocusEvent, KeyboardEvent } from "react";
import type { Failure, Story } from "../../../bindings";
import { same, withChange } from "./edits";

/** What the form shows instead of the stored settings. */
interface Edit<Settings> {
  settings: Settings;
  /** What it showed before this change. */
  before: Settings;
  /** What could be redone when it was made. If that changes, the director has undone something, and the edit goes. */
  redo: string;
  /** `refused` stays in the form to be finished. `applied` stays until the stored settings are fetched again. */
  state: "typing" | "sent" | "refused" | { applied: Settings };
}

interface Editing<Settings> {
  /** What the game could redo, from its view. */
  redo: Story | null;
  /** Resolves to whether the change was made. */
  send: (settings: Settings) => Promise<boolean>;
  check: (settings: Settings) => Promise<{ refusal: Failure | null }>;
}

const takesText = (element: unknown) => element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;

/** There is no Save button: a change applies as its field is left. Spread `form` on what holds the fields. */
export function useLiveEdit<Settings>(stored: Settings, { redo: undone, send, check }: Editing<Settings>) {
  const [latest, setEdit] = useState<Edit<Settings> | null>(null);
  const redo = JSON.stringify(undone);
  const isStale = (edit: Edit<Settings>) =>
    (undone !== null && redo !== edit.redo) || (typeof edit.state === "object" && edit.state.applied !== stored);
  const edit = latest && !isStale(latest) ? latest : null;

  /** An earlier change that cannot be used must not hold this one back. */
  async function usablePart(settings: Settings, before: Settings): Promise<Settings> {
    const alone = withChange(stored, before, settings);
    if (same(alone, settings) || same(alone, stored)) return settings;
    const [whole, part] = await Promise.all([check(settings), check(alone)]);
    return whole.refusal && !part.refusal ? alone : settings;
  }

  async function apply(settings: Settings, before: Settings) {
    const sent: Edit<Settings> = { settings, before, redo, state: "sent" };
    setEdit(sent);
    // With no earlier change held back, this is sent at once, before the director's next command.
    const usable = same(before, stored) ? settings : await usablePart(settings, before);
    const applied = !same(usable, stored) && (await send(usable)) && usable === settings;
    const state = applied ? { applied: stored } : (await check(settings)).refusal && "refused";
    setEdit((now) => (now === sent ? state && { ...sent, state } : now));
  }

  function change(settings: Settings) {
    const before = edit?.state === "typing" ? edit.before : (edit?.settings ?? stored);
    // Half of a number that is being typed must not reach the clock.
    if (takesText(document.activeElement)) setEdit({ settings, before, redo, state: "typing" });
    else void apply(settings, before);
  }

  function finishTyping() {
    if (edit?.state === "typing") void apply(edit.settings, edit.before);
  }

  // Leaving the form applies what was typed, or says once more why it could not be.
  const onLeave = useEffectEvent(() => {
    if (edit?.state === "typing" || edit?.state === "refused") void apply(edit.settings, edit.before);
  });
  useEffect(() => () => onLeave(), []);

  return {
    settings: edit?.settings ?? stored,
    isHeldBack: edit?.state === "refused",
    change,
    form: {
      onBlur: ({ target }: FocusEvent) => takesText(target) && finishTyping(),
      onKeyDown: ({ key, target, nativeEvent }: KeyboardEvent) =>
        key === "Enter" && !(target instanceof HTMLTextAreaElement) && !nativeEvent.isComposing && finishTyping(),
    },
  };
}

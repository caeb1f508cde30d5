import { useEffect, useEffectEvent, useState } from "react";
import type { FocusEvent, KeyboardEvent } from "react";
import type { Refusal, Story } from "../../bindings";

/** What the form shows instead of the stored settings. */
interface Edit<Settings> {
  settings: Settings;
  /** What could be redone when it was made. If that changes, the director has undone something, and the edit goes. */
  redo: string;
  /** `refused` stays in the form to be finished. `applied` stays until the stored settings are fetched again. */
  state: "typing" | "sent" | "refused" | { applied: Settings };
}

interface Editing<Settings> {
  /** The game's, from its view. */
  redo: Story | null;
  /** Resolves to whether the change was made. */
  send: (settings: Settings) => Promise<boolean>;
  check: (settings: Settings) => Promise<{ refusal: Refusal | null }>;
}

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** There is no Save button: a change applies as its field is left. Spread `form` on what holds the fields. */
export function useLiveEdit<Settings>(stored: Settings, { redo: undone, send, check }: Editing<Settings>) {
  const [latest, setEdit] = useState<Edit<Settings> | null>(null);
  const redo = JSON.stringify(undone);
  const isStale = (edit: Edit<Settings>) =>
    (undone !== null && redo !== edit.redo) || (typeof edit.state === "object" && edit.state.applied !== stored);
  const edit = latest && !isStale(latest) ? latest : null;

  async function apply(settings: Settings) {
    const sent: Edit<Settings> = { settings, redo, state: "sent" };
    setEdit(sent);
    const applied = !same(settings, stored) && (await send(settings));
    const state = applied ? { applied: stored } : (await check(settings)).refusal && "refused";
    setEdit((now) => (now === sent ? state && { ...sent, state } : now));
  }

  function change(settings: Settings) {
    // Half of a number that is being typed must not reach the clock.
    if (document.activeElement instanceof HTMLInputElement) setEdit({ settings, redo, state: "typing" });
    else void apply(settings);
  }

  function finishTyping() {
    if (edit?.state === "typing") void apply(edit.settings);
  }

  // Leaving the form applies what was typed, or says once more why it could not be.
  const onLeave = useEffectEvent(() => {
    if (edit?.state === "typing" || edit?.state === "refused") void apply(edit.settings);
  });
  useEffect(() => () => onLeave(), []);

  return {
    settings: edit?.settings ?? stored,
    isHeldBack: edit?.state === "refused",
    change,
    form: {
      onBlur: ({ target }: FocusEvent) => target instanceof HTMLInputElement && finishTyping(),
      onKeyDown: ({ key, nativeEvent }: KeyboardEvent) => key === "Enter" && !nativeEvent.isComposing && finishTyping(),
    },
  };
}

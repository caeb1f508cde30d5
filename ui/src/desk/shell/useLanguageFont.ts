import { useLayoutEffect } from "react";
import type { Preferences } from "../../bindings";
import { systemLanguage, traitsOf } from "../../kit/words/languages";

/** Hides the desk until both weights of its language's font have loaded, or its text would be blank. */
export function useLanguageFont(preferences: Preferences | null): void {
  const traits = preferences && traitsOf(preferences.language ?? systemLanguage());
  useLayoutEffect(() => {
    if (!traits?.font) return;
    const { font, name } = traits;
    const { classList } = document.body;
    classList.add("awaiting-fonts");
    const loads = [400, 700].map((weight) => document.fonts.load(`${weight} 1em "${font}"`, name));
    void Promise.allSettled(loads).then(() => classList.remove("awaiting-fonts"));
  }, [traits]);
}

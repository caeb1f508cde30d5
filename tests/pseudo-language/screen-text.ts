// Reads everything that a window says, to the eye or to a screen reader.

import type { AppWindow } from "../harness/window";

/** The text that the window holds now, and all that it has held or drawn on a canvas since the call before. */
export function textOf(window: AppWindow) {
  return window.run(collect);
}

/** Runs in the window. */
function collect() {
  const page = window as { seenText?: Set<string> };
  const isFirstCall = !page.seenText;
  const seen = (page.seenText ??= new Set());
  const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];

  function note(node: Node) {
    if (node instanceof HTMLScriptElement || node instanceof HTMLStyleElement) return;
    // The names in a formula are the same in every language.
    if (node instanceof HTMLElement && !node.translate) return;
    if (node instanceof Text) seen.add(node.data);
    if (node instanceof Element) attributes.forEach((name) => seen.add(node.getAttribute(name) ?? ""));
    if (node instanceof HTMLTextAreaElement || (node instanceof HTMLInputElement && node.type === "text")) {
      seen.add(node.value);
    }
    node.childNodes.forEach(note);
  }

  if (isFirstCall) {
    const noteChanges = (changes: MutationRecord[]) =>
      changes.forEach(({ type, target, addedNodes }) =>
        type === "childList" ? addedNodes.forEach(note) : note(target),
      );
    const watched = { subtree: true, childList: true, characterData: true, attributeFilter: attributes };
    new MutationObserver(noteChanges).observe(document.body, watched);

    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      seen.add(text);
      fillText.call(this, text, ...place);
    };

    const styles = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
    for (const [, text] of styles.join().matchAll(/\bcontent: "(.*?)"/g)) seen.add(text);
  }

  note(document.documentElement);
  const texts = [...seen];
  seen.clear();
  return texts;
}

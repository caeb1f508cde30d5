// The core never refuses a command for coming quickly, so the guard against double presses is here.

/**
 * The second click of a double click does nothing, since the list may have moved under the pointer, and neither does a
 * held Enter. Controls that are meant to be tapped again and again carry `data-repeatable`.
 */
export function guardAgainstDoublePresses(root: Document): void {
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener(
    "click",
    (event) => {
      const control = event.target instanceof Element ? event.target.closest("button, [role=option]") : null;
      if (event.detail > 1 && control && !control.hasAttribute("data-repeatable")) swallow(event);
    },
    true,
  );
  root.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
      // The Enter that ends Japanese conversion must not also submit.
      if (event.repeat || (isConverting(event) && !event.isComposing)) swallow(event);
    },
    true,
  );
}

/** WebKit ends the composition before it sends the key that ended it, and only the old key code tells. */
export function isConverting(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else carries this
  return event.isComposing || event.keyCode === 229;
}

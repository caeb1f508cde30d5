// The core never refuses a command for coming quickly, so the guard against double presses is here.

/** Two presses of Enter within this time are a double press, as two clicks would be. */
const DOUBLE_ENTER_MS = 400;

/** The buttons and forms whose work has not come back yet. */
const busy = new WeakSet<EventTarget>();
let latestPress: { event: Event; control: Element } | null = null;

/**
 * The second click of a double click does nothing, since the list may have moved under the pointer, and neither does a
 * held or doubled Enter. Controls that are meant to be tapped again and again carry `data-repeatable`.
 */
export function guardAgainstDoublePresses(root: Document): void {
  let firstClicked: Element | null = null;
  let enter: { at: number; hasActed: boolean } | null = null;

  function swallow(event: Event) {
    event.preventDefault();
    event.stopPropagation();
  }

  function press(event: Event, control: Element) {
    if (busy.has(control)) swallow(event);
    else latestPress = { event, control };
    if (enter) enter.hasActed = true;
  }

  function onClick(event: MouseEvent) {
    const control = event.target instanceof Element ? event.target.closest("button, [role=option]") : null;
    if (event.detail <= 1) firstClicked = control;
    if (event.detail > 0) enter = null;
    // A control that has only just moved under the pointer is not being clicked again on purpose.
    if (!control || (control.hasAttribute("data-repeatable") && control === firstClicked)) return;
    if (event.detail > 1) swallow(event);
    else press(event, control);
  }

  function onKeyDown(event: KeyboardEvent) {
    const isDoubled = enter?.hasActed && event.timeStamp - enter.at < DOUBLE_ENTER_MS;
    if (event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) enter = null;
    // The Enter that ends Japanese conversion must not also submit.
    else if (event.repeat || isDoubled || (isConverting(event) && !event.isComposing)) swallow(event);
    else enter = { at: event.timeStamp, hasActed: false };
  }

  /** Typing in a form lets it be submitted again. */
  function onInput({ target }: Event) {
    enter = null;
    const form = target instanceof Element && target.closest("form");
    if (form) busy.delete(form);
  }

  root.addEventListener("click", onClick, true);
  root.addEventListener("submit", (event) => event.target instanceof Element && press(event, event.target), true);
  root.addEventListener("keydown", onKeyDown, true);
  root.addEventListener("input", onInput, true);
}

/**
 * On a slow computer a second press comes long after the first. So the form or button that started this work takes no
 * other until it is done, if it matches `controls`.
 */
export function holdUntilDone<T>(work: Promise<T>, controls: "form" | "form, button"): Promise<T> {
  if (!latestPress || latestPress.event.eventPhase === Event.NONE || !latestPress.control.matches(controls))
    return work;
  const { control } = latestPress;
  busy.add(control);
  return work.finally(() => busy.delete(control));
}

/** WebKit ends the composition before it sends the key that ended it, and only the old key code tells. */
export function isConverting(event: KeyboardEvent): boolean {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else carries this
  return event.isComposing || event.keyCode === 229;
}

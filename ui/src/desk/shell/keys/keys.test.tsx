import { cleanup, fireEvent, render, renderHook, screen } from "@testing-library/react";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { guardAgainstDoublePresses } from "./doublePress";
import { useShortcuts } from "./shortcuts";

beforeAll(() => guardAgainstDoublePresses(document));
afterEach(cleanup);

function show() {
  const calls = { pause: vi.fn(), undo: vi.fn(), click: vi.fn(), callClock: vi.fn(), confirmMoves: vi.fn() };
  function Screen() {
    useShortcuts({
      pause: calls.pause,
      undo: calls.undo,
      callClock: calls.callClock,
      confirmMoves: calls.confirmMoves,
    });
    return (
      <>
        <input aria-label="search" data-free-when-empty />
        <button onClick={calls.click}>Bust</button>
        <button data-repeatable onClick={calls.click}>
          +1m
        </button>
      </>
    );
  }
  render(<Screen />);
  return { ...calls, search: screen.getByLabelText("search") };
}

test("Space pauses from an empty search box, but not in the middle of a name", () => {
  const { pause, search } = show();
  fireEvent.keyDown(search, { code: "Space", key: " " });
  search.value = "Aoi";
  fireEvent.keyDown(search, { code: "Space", key: " " });
  expect(pause).toHaveBeenCalledTimes(1);
  fireEvent.keyDown(search, { code: "F8", key: "F8" });
  expect(pause).toHaveBeenCalledTimes(2);
});

test("with an IME on, a key acts from an empty search box, but not during a conversion", async () => {
  const { pause, search } = show();
  search.focus();
  fireEvent.keyDown(search, { code: "Space", key: "Process", keyCode: 229, isComposing: true });
  expect(pause).toHaveBeenCalledTimes(0);
  fireEvent.keyDown(search, { code: "Space", key: "Process", keyCode: 229 });
  expect(pause).toHaveBeenCalledTimes(1);
  expect(document.activeElement).not.toBe(search);
  await expect.poll(() => document.activeElement).toBe(search);
});

test("a Mac's full screen is Control-Command-F, even while a name is typed, and Command-F still finds", () => {
  const [fullScreen, find] = [vi.fn(), vi.fn()];
  renderHook(() => useShortcuts({ fullScreen, find }));
  const { search } = show();
  fireEvent.keyDown(search, { code: "KeyF", key: "f", metaKey: true });
  search.value = "Aoi";
  fireEvent.keyDown(search, { code: "KeyF", key: "f", metaKey: true, ctrlKey: true });
  expect([find.mock.calls.length, fullScreen.mock.calls.length]).toEqual([1, 1]);
});

test("a held key acts once, and undo follows its letter on any layout", () => {
  const { undo, search } = show();
  fireEvent.keyDown(search, { code: "KeyY", key: "z", ctrlKey: true });
  fireEvent.keyDown(search, { code: "KeyY", key: "z", ctrlKey: true, repeat: true });
  fireEvent.keyDown(search, { code: "KeyZ", key: "я", ctrlKey: true });
  expect(undo).toHaveBeenCalledTimes(2);
});

test("the Enter that ends Japanese conversion does not submit", () => {
  const { search } = show();
  expect(fireEvent.keyDown(search, { key: "Enter", keyCode: 229 })).toBe(false);
  expect(fireEvent.keyDown(search, { key: "Enter", keyCode: 13 })).toBe(true);
});

test("a double click acts once, except on a control that is meant to be repeated", () => {
  const { click } = show();
  [1, 2].forEach((detail) => fireEvent.click(screen.getByText("Bust"), { detail }));
  expect(click).toHaveBeenCalledTimes(1);
  [1, 2].forEach((detail) => fireEvent.click(screen.getByText("+1m"), { detail }));
  expect(click).toHaveBeenCalledTimes(3);
});

test("a control that has only just come under the pointer takes no second click", () => {
  const { click } = show();
  fireEvent.click(screen.getByText("Bust"), { detail: 1 });
  fireEvent.click(screen.getByText("+1m"), { detail: 2 });
  expect(click).toHaveBeenCalledTimes(1);
});

test("a key that types a letter is no shortcut while a name can be typed", () => {
  const { callClock, confirmMoves, search } = show();
  const letters = [
    { code: "Semicolon", key: "m" },
    { code: "Period", key: "ю" },
    { code: "Semicolon", key: "Dead" },
  ];
  expect(letters.map((key) => fireEvent.keyDown(search, key))).toEqual([true, true, true]);
  expect([callClock.mock.calls, confirmMoves.mock.calls]).toEqual([[], []]);

  // Where a French keyboard has the signs themselves.
  fireEvent.keyDown(search, { code: "Comma", key: ";" });
  fireEvent.keyDown(search, { code: "Comma", key: ".", shiftKey: true });
  expect([callClock.mock.calls.length, confirmMoves.mock.calls.length]).toEqual([1, 1]);
});

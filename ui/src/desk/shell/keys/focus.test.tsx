import { cleanup, render, screen } from "@testing-library/react";
import { useRef } from "react";
import { afterEach, expect, test } from "vitest";
import { focusNextPart, useFocusFallback } from "./focus";

afterEach(cleanup);

function Game({ without }: { without?: "Start" | "Remove" }) {
  const search = useRef<HTMLInputElement>(null);
  useFocusFallback(search, true);
  return (
    <>
      <header data-top-bar>
        <button disabled>Undo</button>
        <button>Print</button>
      </header>
      <aside>{without !== "Start" && <button>Start</button>}</aside>
      <main>
        <input ref={search} name="search" />
        {without !== "Remove" && <button>Remove</button>}
      </main>
    </>
  );
}

const focused = () => document.activeElement?.getAttribute("name") ?? document.activeElement?.textContent;

test("the parts take the focus in turn, each at its first control that works", () => {
  render(<Game />);
  const stops = [1, 2, 3].map(() => {
    focusNextPart();
    return focused();
  });
  expect(stops).toEqual(["Print", "Start", "search"]);
});

test("the search box takes the focus from a button that is gone, unless that was in the main part", () => {
  const { rerender } = render(<Game />);
  screen.getByText("Start").focus();
  rerender(<Game without="Start" />);
  expect(focused()).toBe("search");
  screen.getByText("Remove").focus();
  rerender(<Game without="Remove" />);
  expect(document.activeElement).toBe(document.body);
});

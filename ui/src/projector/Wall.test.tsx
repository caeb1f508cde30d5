import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { Wall } from "./Wall";

test("a projector that has not heard from the core says so, until it does", () => {
  const { rerender } = render(<Wall frame={null} stale />);
  expect(screen.getByRole("alert").textContent).toContain("may be out of date");
  rerender(<Wall frame={null} stale={false} />);
  expect(screen.queryByRole("alert")).toBeNull();
});

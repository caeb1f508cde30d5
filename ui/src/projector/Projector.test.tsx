import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { Projector } from "./Projector";

test("a projector that has not heard from the core says so, until it does", () => {
  const { rerender } = render(<Projector frame={null} stale />);
  expect(screen.getByRole("alert").textContent).toContain("may be out of date");
  rerender(<Projector frame={null} stale={false} />);
  expect(screen.queryByRole("alert")).toBeNull();
});

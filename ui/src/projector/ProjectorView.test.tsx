import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import { ProjectorView } from "./ProjectorView";

test("a projector that has not heard from the core says so, until it does", () => {
  const { rerender } = render(<ProjectorView frame={null} stale />);
  expect(screen.getByRole("alert").textContent).toContain("may be out of date");
  rerender(<ProjectorView frame={null} stale={false} />);
  expect(screen.queryByRole("alert")).toBeNull();
});

import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import type { Page, Slice } from "../../bindings";
import { defineQuery } from "../../kit/queries";
import { DeskContext } from "./context";
import type { DeskServices } from "./context";
import { usePagedQuery } from "./usePagedQuery";

afterEach(cleanup);

function Names({ fetch }: { fetch: (slice: Slice) => Promise<Page<string>> }) {
  const { page, pager } = usePagedQuery(defineQuery("names", fetch), 2);
  return (
    <>
      <p>{page?.rows.join(" ")}</p>
      {pager}
    </>
  );
}

function desk(edition: number, fetch: (slice: Slice) => Promise<Page<string>>, report = vi.fn()) {
  return (
    <DeskContext value={{ frame: { edition }, report } as unknown as DeskServices}>
      <Names fetch={fetch} />
    </DeskContext>
  );
}

const listOf =
  (...names: string[]) =>
  async ({ offset, limit }: Slice) => ({ total: names.length, rows: names.slice(offset, offset + limit) });

test("a list that shrinks from under its page shows its last page", async () => {
  const { rerender } = render(desk(1, listOf("Aoi", "Ben", "Cai")));
  fireEvent.click(await screen.findByLabelText("Next page"));
  await screen.findByText("Cai");
  rerender(desk(2, listOf("Aoi", "Cai")));
  await screen.findByText("Aoi Cai");
  expect(screen.queryByLabelText("Next page")).toBeNull();
});

test("a failure is reported once, and the page stays", async () => {
  const [report, refuse] = [vi.fn(), () => Promise.reject("damaged")];
  const { rerender } = render(desk(1, listOf("Aoi")));
  await screen.findByText("Aoi");
  rerender(desk(2, refuse, report));
  await expect.poll(() => report.mock.calls).toEqual([["damaged"]]);
  rerender(desk(2, refuse, (error) => report(error)));
  expect(report).toHaveBeenCalledOnce();
  screen.getByText("Aoi");
});

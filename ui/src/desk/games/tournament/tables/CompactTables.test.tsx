import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, expect, test, vi } from "vitest";
import type { TableView } from "../../../../bindings";
import { LocaleContext, makeLocale } from "../../../../kit/locale";
import { CompactTables } from "./CompactTables";

afterEach(cleanup);

/** Tables of one seat each, as new objects every time. */
const tablesOf = (names: string[]) =>
  names.map((name, index) => ({
    number: index + 1,
    name: null,
    short_by: null,
    seats: [{ seat: { table: index + 1, seat: 1 }, occupant: { player: { name } } }],
  })) as TableView[];

function room(names: string[]) {
  const locale = makeLocale("en");
  const worded = vi.spyOn(locale, "seat");
  const page = (names: string[], onSeat = vi.fn()) => (
    <LocaleContext value={locale}>
      <CompactTables tables={tablesOf(names)} onSeat={onSeat} onTable={vi.fn()} />
    </LocaleContext>
  );
  const { rerender } = render(page(names));
  worded.mockClear();
  return { worded, change: (...to: Parameters<typeof page>) => rerender(page(...to)) };
}

test("only a table that has changed is drawn again", () => {
  const { worded, change } = room(["Aoi", "Ren", "Mio"]);
  change(["Aoi", "Sora", "Mio"]);
  expect(worded.mock.calls).toEqual([[{ table: 2, seat: 1 }]]);
  expect(screen.queryAllByTitle(/Sora$/)).toHaveLength(1);
});

test("a table that was not drawn again calls the latest handler", () => {
  const onSeat = vi.fn();
  room(["Aoi"]).change(["Aoi"], onSeat);
  fireEvent.click(screen.getByTitle(/Aoi$/));
  expect(onSeat).toHaveBeenCalledExactlyOnceWith(tablesOf(["Aoi"])[0]?.seats[0]);
});

import { onlineManager } from "@tanstack/react-query";
import { act, cleanup, renderHook } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { defineQuery } from "./queries";
import { queryClient, useQueryAt } from "./useQueryAt";

beforeEach(() => void vi.useFakeTimers());

afterEach(() => {
  cleanup();
  queryClient.clear();
  onlineManager.setOnline(true);
  vi.useRealTimers();
});

/** A component that searches for a name, and a core that replies when the test tells it to. */
function search() {
  const requests: { reply: (value: unknown) => void; refuse: (error: unknown) => void }[] = [];
  const find = defineQuery<[{ name: string }], unknown>(
    "find",
    () => new Promise((reply, refuse) => requests.push({ reply, refuse })),
  );
  const { result, rerender } = renderHook(({ name, edition }) => useQueryAt(name ? find({ name }) : null, edition), {
    initialProps: { name: "Aoi", edition: 1 },
  });
  return {
    requests,
    result,
    ask: (name: string, edition: number) => rerender({ name, edition }),
    reply: (request: number, value: unknown) => act(async () => requests[request].reply(value)),
    refuse: (request: number, error: unknown) => act(async () => requests[request].refuse(error)),
  };
}

test("a query is sent again when its arguments or the edition change, and not when it is only built again", async () => {
  const { requests, ask, reply } = search();
  await reply(0, "first");
  ask("Aoi", 1);
  expect(requests).toHaveLength(1);
  ask("Aoi", 2);
  ask("Ren", 2);
  expect(requests).toHaveLength(3);
});

test("the last reply stays up meanwhile, and is current only for its own arguments", async () => {
  const { result, ask, reply } = search();
  await reply(0, "first");
  ask("Aoi", 2);
  expect(result.current).toEqual({ value: "first", isCurrent: true, error: null });
  ask("Ren", 2);
  expect(result.current).toEqual({ value: "first", isCurrent: false, error: null });
  ask("", 2);
  expect(result.current.value).toBeNull();
});

test("a reply that says the same leaves the same value up", async () => {
  const { result, ask, reply } = search();
  const first = { rows: ["Aoi"] };
  await reply(0, first);
  ask("Aoi", 2);
  await reply(1, { rows: ["Aoi"] });
  expect(result.current.value).toBe(first);
});

test("a slow reply never overwrites a later one", async () => {
  const { result, ask, reply } = search();
  ask("Aoi", 2);
  await reply(1, "later");
  await reply(0, "slow");
  expect(result.current.value).toBe("later");
});

test("a refusal is not tried again, and leaves the last reply up", async () => {
  const { requests, result, ask, reply, refuse } = search();
  await reply(0, "first");
  ask("Aoi", 2);
  await refuse(1, "refused");
  await act(() => vi.advanceTimersByTimeAsync(60_000));
  expect(result.current).toMatchObject({ value: "first", error: "refused" });
  expect(requests).toHaveLength(2);
});

test("the core is asked with no network", () => {
  onlineManager.setOnline(false);
  expect(search().requests).toHaveLength(1);
});

test("a long night leaves only the reply that is on the screen", async () => {
  const { ask, reply } = search();
  for (let edition = 2; edition <= 100; edition++) {
    ask("Aoi", edition);
    await reply(edition - 2, "late");
  }
  await act(() => vi.advanceTimersByTimeAsync(1));
  expect(queryClient.getQueryCache().getAll()).toHaveLength(1);
});

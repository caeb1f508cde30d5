// A query is a request that only reads, described without being sent, so that a hook can decide when to send it.

import { commands } from "../bindings";

export interface Query<Value> {
  /** The request's name and arguments. Keys are compared by value, so a component can build its query as it renders. */
  queryKey: readonly unknown[];
  queryFn: () => Promise<Value>;
}

type QueryOf<Request> = Request extends (...args: infer Args) => Promise<infer Value>
  ? (...args: Args) => Query<Value>
  : never;

/** For a query that combines or reshapes requests. Its name must be its own, and its arguments must be plain data. */
export function defineQuery<Args extends unknown[], Value>(name: string, fetch: (...args: Args) => Promise<Value>) {
  return (...args: Args): Query<Value> => ({ queryKey: [name, ...args], queryFn: () => fetch(...args) });
}

/** Mirrors `commands`: `queries.cashSheet(game)` describes the call `commands.cashSheet(game)`. */
export const queries = Object.fromEntries(
  Object.entries(commands).map(([name, request]) => [name, defineQuery<never, unknown>(name, request)]),
) as unknown as { [Name in keyof typeof commands]: QueryOf<(typeof commands)[Name]> };

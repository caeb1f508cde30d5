import { hashKey, notifyManager, QueryClient, skipToken, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { Query } from "./queries";
import { shareUnchanged } from "./shareUnchanged";

/** No provider mounts it, so it never listens for the window's focus or for the network. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The core is on this computer: it answers with the Wi-Fi off, and would only repeat a refusal.
      networkMode: "always",
      retry: false,
      // An edition never comes back, so a reply is dropped as soon as nothing shows it.
      gcTime: 0,
      // Each edition has a key of its own, so the library has no earlier reply to share with.
      structuralSharing: false,
    },
  },
});

// The default is a timer, which a hidden window delays by up to a second.
notifyManager.setScheduler(queueMicrotask);

export interface QueryState<Value> {
  /** The last reply. It stays while the next is fetched, and if that fails, so that nothing flickers. */
  value: Value | null;
  /** Whether `value` is the reply to these very arguments, though perhaps at an earlier edition. */
  isCurrent: boolean;
  /** Why the latest request failed, or `null`. */
  error: unknown;
}

/** Fetches `query`, and again whenever it or `edition` changes. With `null` there is nothing to fetch, and no value. */
export function useQueryAt<Value>(query: Query<Value> | null, edition: number): QueryState<Value> {
  const asked = query && hashKey(query.queryKey);
  // The library's `keepPreviousData` drops the data on a failure, which would close a form that is being filled in.
  const [last, setLast] = useState<{ asked: string | null; value: Value }>();

  const queryFn = query
    ? async () => ({ asked, value: shareUnchanged(last?.value, await query.queryFn()) })
    : skipToken;
  const { data, error } = useQuery({ queryKey: [asked, edition], queryFn }, queryClient);
  if (data !== last && (data || !query)) setLast(data);

  return { value: last?.value ?? null, isCurrent: last?.asked === asked, error };
}

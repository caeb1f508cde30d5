import { useEffect, useState } from "react";

/**
 * What `fetch` gives, fetched again when it or `edition` changes. The last answer stays up meanwhile, so nothing
 * flickers, and a slow answer never overwrites a later one. `fetch` must come from `useCallback`.
 */
export function useFetched<T>(fetch: () => Promise<T>, edition: number, onError?: (error: unknown) => void): T | null {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (fetched) => {
        if (wanted) setValue(fetched);
      },
      (error: unknown) => {
        if (wanted) onError?.(error);
      },
    );
    return () => {
      wanted = false;
    };
  }, [fetch, edition, onError]);
  return value;
}

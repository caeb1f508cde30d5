import { useCallback } from "react";
import { explain } from "../../kit/failure";
import { useCurrent, useDesk } from "./context";

/** As `useCurrent`, for a preview whose refusal belongs in its form. `fetch` must come from `useCallback`. */
export function useTried<T>(fetch: () => Promise<T>): { value: T | null; refusal: string | null } {
  const { describe } = useDesk();
  const tried = useCurrent(
    useCallback(
      () =>
        fetch().then(
          (value) => ({ value, refusal: null }),
          (error: unknown) => ({ value: null, refusal: describe(explain(error)) }),
        ),
      [fetch, describe],
    ),
  );
  return tried ?? { value: null, refusal: null };
}

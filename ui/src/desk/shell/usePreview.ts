import type { Explained } from "../../bindings";
import { explain } from "../../kit/failure";
import type { Query } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import { useDesk } from "./context";

interface Preview<Value> {
  value: Value | null;
  refusal: Explained | null;
  /** Whether this is about the query as it is now, and not as it was a keystroke ago. */
  isCurrent: boolean;
}

/** Like `useClubQuery`, for a form that shows the core's refusal itself, in place of the reply. */
export function usePreview<Value>(query: Query<Value> | null): Preview<Value> {
  const { value: outcome, isCurrent } = useQueryAt(query && valueOrRefusal(query), useDesk().frame.edition);
  return { value: null, refusal: null, ...outcome, isCurrent };
}

function valueOrRefusal<Value>({ queryKey, queryFn }: Query<Value>): Query<{ value: Value } | { refusal: Explained }> {
  return {
    queryKey: ["valueOrRefusal", queryKey],
    queryFn: () =>
      queryFn().then(
        (value) => ({ value }),
        (error: unknown) => ({ refusal: explain(error) }),
      ),
  };
}

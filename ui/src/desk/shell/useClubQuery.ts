import { useEffect, useEffectEvent } from "react";
import type { Query } from "../../kit/queries";
import { useQueryAt } from "../../kit/useQueryAt";
import type { QueryState } from "../../kit/useQueryAt";
import { useDesk } from "./context";

/** The core's reply to a query, fetched again whenever the club changes. A failure is shown as a notice. */
export function useClubQuery<Value>(query: Query<Value> | null): Value | null {
  return useReportedQuery(query, useDesk().frame.edition).value;
}

/** The same, for a caller that follows another edition, or has to know whether the reply is current. */
export function useReportedQuery<Value>(query: Query<Value> | null, edition: number): QueryState<Value> {
  const state = useQueryAt(query, edition);
  const report = useEffectEvent(useDesk().report);
  useEffect(() => {
    if (state.error !== null) report(state.error);
  }, [state.error]);
  return state;
}

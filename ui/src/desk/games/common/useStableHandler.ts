import { useCallback, useLayoutEffect, useRef } from "react";

/** A stable function that calls the latest handler, so that a memoised child is not rendered again. */
export function useStableHandler<Argument>(handler: (argument: Argument) => void): (argument: Argument) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((argument) => latest.current(argument), []);
}

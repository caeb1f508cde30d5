import { useCallback, useLayoutEffect, useRef } from "react";

/** A handler that keeps its identity and calls the latest one given, for a child that is not drawn again. */
export function useSteady<Argument>(handler: (argument: Argument) => void): (argument: Argument) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((argument) => latest.current(argument), []);
}

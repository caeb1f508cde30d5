import { useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { useDesk } from "../context";
import { same } from "./edits";

/**
 * Changes a form's value in a way that the core works out, such as adding the next level of blinds. If the value has
 * changed by the time the core replies, the core is asked again, so nothing that was typed meanwhile is lost.
 */
export function useCoreEdit<Value>(value: Value, onChange: (value: Value) => void) {
  const { attempt } = useDesk();
  const latest = useRef({ value, onChange });
  useLayoutEffect(() => {
    latest.current = { value, onChange };
  });

  async function apply(edit: (value: Value) => Promise<Value>): Promise<void> {
    const asked = latest.current.value;
    const edited = await edit(asked);
    if (!same(latest.current.value, asked)) return apply(edit);
    // Rendered at once, so that the reply to a second click finds this change.
    flushSync(() => latest.current.onChange(edited));
  }

  return (edit: (value: Value) => Promise<Value>) => void attempt(() => apply(edit));
}

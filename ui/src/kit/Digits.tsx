import type { Countdown, Span } from "../bindings";
import { useDigits } from "./useDigits";

/** A countdown's digits, as plain text. */
export function Digits({ countdown, ahead }: { countdown: Countdown; ahead: Span }) {
  const { ref } = useDigits(countdown, ahead);
  return <span ref={ref} />;
}

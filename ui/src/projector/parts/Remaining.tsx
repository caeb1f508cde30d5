import type { Countdown, Span } from "../../bindings";
import { Digits } from "../../kit/Digits";
import { Fit } from "./Fit";

interface Props {
  countdown: Countdown;
  ahead: Span;
  className?: string;
  testId?: string;
}

/** A countdown's digits, which alone are drawn again each second. */
export function Remaining({ countdown, ahead, ...fit }: Props) {
  return (
    <Fit {...fit}>
      <Digits countdown={countdown} ahead={ahead} />
    </Fit>
  );
}

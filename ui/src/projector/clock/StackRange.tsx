import type { RoomView, Stack } from "../../bindings";
import { useLocale } from "../../kit/locale";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import styles from "./StackRange.module.css";

/** The largest and the smallest stack, once chips have been counted. */
export function StackRange({ room: { largest_stack, smallest_stack } }: { room: RoomView }) {
  const { t } = useLocale();
  if (!largest_stack) return null;
  return (
    <div className={styles.range}>
      <Extreme label={t("projector_poker.largest_stack")} stack={largest_stack} />
      {smallest_stack && <Extreme label={t("projector_poker.smallest_stack")} stack={smallest_stack} />}
    </div>
  );
}

function Extreme({ label, stack }: { label: string; stack: Stack }) {
  const { number } = useLocale();
  return (
    <div>
      <Label>{label}</Label>
      <Fit wraps>
        {number(stack.chips)} <span className={styles.name}>{stack.player.name}</span>
      </Fit>
    </div>
  );
}

import type { Instant, Span } from "../../bindings";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { Remaining } from "../parts/Remaining";
import styles from "./Notice.module.css";

/** The headline before the start: a few words, or a countdown. */
export function Notice({ label, says }: { label: string; says: string | { until: Instant; ahead: Span } }) {
  return (
    <div>
      <Label className={styles.label}>{label}</Label>
      {typeof says === "string" ? (
        <Fit className={styles.says}>{says}</Fit>
      ) : (
        <Remaining className={styles.says} countdown={{ kind: "running", until: says.until }} ahead={says.ahead} />
      )}
    </div>
  );
}

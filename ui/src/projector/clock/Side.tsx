import type { ReactNode } from "react";
import styles from "./ClockScene.module.css";

/** A column beside the clock. One with nothing to show is left out, and the clock takes its room. */
export function Side({ of, children }: { of: "field" | "money"; children: ReactNode }) {
  return <div className={styles[of]}>{children}</div>;
}

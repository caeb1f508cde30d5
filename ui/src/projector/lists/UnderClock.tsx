import type { ReactNode } from "react";
import type { PokerPane } from "../../bindings";
import { ClockStrip } from "../seats/ClockStrip";
import styles from "./lists.module.css";

/** A page that takes the clock's place, and keeps the time and the blinds in view above it. */
export function UnderClock({ pane, children }: { pane: PokerPane; children: ReactNode }) {
  return (
    <div className={styles.underStrip}>
      <ClockStrip pane={pane} />
      {children}
    </div>
  );
}

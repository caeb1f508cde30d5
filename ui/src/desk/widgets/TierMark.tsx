import type { ReactNode } from "react";
import styles from "./TierMark.module.css";

/** Words with a tier's colour beside them. Tiers count from 1. */
export function TierMark({ tier, children }: { tier: number; children: ReactNode }) {
  return (
    <span className={styles.mark} style={{ borderColor: `var(--tier-${tier})` }}>
      {children}
    </span>
  );
}

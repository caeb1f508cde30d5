import type { ReactNode } from "react";
import { Fit } from "../parts/Fit";
import styles from "./Header.module.css";

/** A pane's name, with a remark or anything else beside it. */
export function Banner({ name, remark, children }: { name: string; remark?: string; children?: ReactNode }) {
  return (
    <header className={styles.header}>
      <Fit className={styles.name} wraps>
        {name}
      </Fit>
      {remark && <Fit className={styles.remark}>{remark}</Fit>}
      {children}
    </header>
  );
}

// Small pieces of text that look the same on every screen.

import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import styles from "./widgets.module.css";

export function Hint({ children }: { children: ReactNode }) {
  return <p className={styles.hint}>{children}</p>;
}

export function Gold({ children }: { children: ReactNode }) {
  return <span className={styles.gold}>{children}</span>;
}

export function Badge({ live, children }: { live?: boolean; children: ReactNode }) {
  return <span className={classes(styles.badge, live && styles.live)}>{children}</span>;
}

export function Figures({ children }: { children: ReactNode }) {
  return <dl className={styles.figures}>{children}</dl>;
}

export function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Things on one line, with `end` pushed to its far side. */
export function Toolbar({ children, end }: { children?: ReactNode; end?: ReactNode }) {
  return (
    <div className={styles.toolbar}>
      {children}
      {end && <div>{end}</div>}
    </div>
  );
}

import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import { Fit } from "./Fit";
import styles from "./type.module.css";

/** The small capitals that name a figure or a list. */
export function Label({ className, children }: { className?: string; children: ReactNode }) {
  return <Fit className={classes(styles.label, className)}>{children}</Fit>;
}

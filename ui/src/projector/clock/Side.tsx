import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import styles from "./ClockScene.module.css";

interface Props {
  of: "field" | "money";
  /** A list needs the whole height. WebKit does not notice when a selector for this stops matching. */
  hasList?: boolean;
  children: ReactNode;
}

/** A column beside the clock. One with nothing to show is left out, and the clock takes its room. */
export function Side({ of, hasList, children }: Props) {
  return <div className={classes(styles[of], !hasList && styles.short)}>{children}</div>;
}

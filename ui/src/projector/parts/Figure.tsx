import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import { Fit } from "./Fit";
import { Label } from "./Label";
import styles from "./type.module.css";

interface Props {
  label: string;
  note?: string;
  money?: boolean;
  /** For words in place of a figure. */
  wraps?: boolean;
  testId?: string;
  children: ReactNode;
}

/** A figure under its name. */
export function Figure({ label, note, money, wraps, testId, children }: Props) {
  return (
    <div>
      <Label>{label}</Label>
      <Fit className={classes(styles.figure, money && styles.money)} wraps={wraps} testId={testId}>
        {children}
      </Fit>
      {note && <Fit className={styles.note}>{note}</Fit>}
    </div>
  );
}

import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../../kit/classes";
import { Label } from "../parts/Label";
import styles from "./Band.module.css";

interface Props {
  Icon: LucideIcon;
  tone?: "calm" | "inverse" | "alarm";
  label?: string;
  /** Shown at the right-hand end. */
  aside?: ReactNode;
  className?: string;
  testId: string;
  children: ReactNode;
}

/** One strip of the lower third. Its height never depends on what it says. */
export function Band({ Icon, tone = "calm", label, aside, className, testId, children }: Props) {
  return (
    <div className={classes(styles.band, styles[tone], className)} data-testid={testId}>
      <div className={styles.badge}>
        <Icon />
      </div>
      <div className={styles.words}>
        {label && <Label>{label}</Label>}
        {children}
      </div>
      {aside}
    </div>
  );
}

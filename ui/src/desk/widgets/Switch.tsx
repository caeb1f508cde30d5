import { Check, Plus } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./Button";
import styles from "./Switch.module.css";

/** A button that is on or off. */
export function Switch({ on, ...rest }: ComponentProps<"button"> & { on: boolean }) {
  return <Button size="small" className={styles.switch} aria-pressed={on} icon={on ? Check : Plus} {...rest} />;
}

/** Switches or small buttons under a label, all in view. */
export function ButtonGroup({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} className={styles.group}>
      <strong>{label}</strong>
      {children}
    </div>
  );
}

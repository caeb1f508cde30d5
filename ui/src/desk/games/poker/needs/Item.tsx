import { OctagonPause } from "lucide-react";
import type { ReactNode } from "react";
import { classes } from "../../../../kit/classes";
import { Button } from "../../../widgets/Button";
import { usePoker } from "../context";
import type { PokerCommand } from "../../../../kit/gameTypes";
import styles from "./needs.module.css";

/** Something that needs the director, with its buttons. A `loud` one is holding up play. */
export function Item({ text, loud, children }: { text: string; loud?: boolean; children?: ReactNode }) {
  return (
    <div className={classes(styles.item, loud && styles.loud)}>
      {loud && <OctagonPause />}
      <p aria-live={loud ? "assertive" : undefined}>{text}</p>
      {children && <div className={styles.answers}>{children}</div>}
    </div>
  );
}

export function Act({ label, command, primary }: { label: string; command: PokerCommand; primary?: boolean }) {
  const { play } = usePoker();
  return (
    <Button size="small" tone={primary ? "primary" : "plain"} onClick={() => void play(command)}>
      {label}
    </Button>
  );
}

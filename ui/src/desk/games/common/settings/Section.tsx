import { ChevronRight, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./settings.module.css";

interface Props {
  title: string;
  summary: string;
  /** Whether it starts unfolded. */
  open?: boolean;
  /** It takes the place of the summary, so that it shows whether the section is folded or not. */
  refusal?: string;
  children: ReactNode;
}

/** Settings that are folded away, with a line on what they are now. */
export function Section({ title, summary, open, refusal, children }: Props) {
  return (
    // Unfolds to show a field that stops the form from being sent.
    <details open={open} className={styles.section} onInvalid={(event) => (event.currentTarget.open = true)}>
      <summary>
        <ChevronRight />
        <strong>{title}</strong>
        {refusal ? (
          <span className={styles.refusal}>
            <TriangleAlert />
            {refusal}
          </span>
        ) : (
          summary
        )}
      </summary>
      <div className={styles.form}>{children}</div>
    </details>
  );
}

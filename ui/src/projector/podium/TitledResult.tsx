import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Fit } from "../parts/Fit";
import styles from "./Winners.module.css";

interface Props {
  Icon: LucideIcon;
  title: string;
  note?: string;
  children?: ReactNode;
}

/** A result without a podium: a title in gold, above a list if there is one. */
export function TitledResult({ Icon, title, note, children }: Props) {
  return (
    <div className={styles.crowned}>
      <div className={styles.heading}>
        <Fit className={styles.title}>
          <Icon />
          {title}
        </Fit>
        {note && (
          <Fit className={styles.note} wraps>
            {note}
          </Fit>
        )}
      </div>
      {children}
    </div>
  );
}

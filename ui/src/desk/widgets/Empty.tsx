import type { ReactNode } from "react";
import styles from "./widgets.module.css";

interface Props {
  icon?: ReactNode;
  title: string;
  /** A hint on how to add something. */
  text: string;
  children?: ReactNode;
}

export function Empty({ icon, title, text, children }: Props) {
  return (
    <div className={styles.empty}>
      {icon}
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}

import type { ReactNode } from "react";
import { useBrand } from "../../kit/brand";
import { classes } from "../../kit/classes";
import { Logo } from "../brand/Logo";
import { Fit } from "../parts/Fit";
import styles from "./Header.module.css";

/** A pane's name under the club's, with a remark or anything else beside it. */
export function Banner({ name, remark, children }: { name: string; remark?: string; children?: ReactNode }) {
  const club = useBrand().name;
  return (
    <header className={classes(styles.header, club !== "" && styles.withClub)}>
      <div className={styles.title}>
        <Logo />
        <div>
          {club && <Fit className={styles.club}>{club}</Fit>}
          <Fit className={styles.name} wraps>
            {name}
          </Fit>
        </div>
      </div>
      {remark && <Fit className={styles.remark}>{remark}</Fit>}
      {children}
    </header>
  );
}

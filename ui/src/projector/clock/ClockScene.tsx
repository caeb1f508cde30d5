import type { ReactNode } from "react";
import type { PokerPane } from "../../bindings";
import { EXTRA_FIGURES, useBrand } from "../../kit/brand";
import { classes } from "../../kit/classes";
import styles from "./ClockScene.module.css";
import { Dial } from "./Dial";
import { Prizes } from "./Prizes";

/** The clock, with `children` on one side and the prizes on the other: for a level, break, pause or final table. */
export function ClockScene({ pane, children }: { pane: PokerPane; children: ReactNode }) {
  const isTrimmed = useBrand().hidden.some((figure) => !EXTRA_FIGURES.includes(figure));
  return (
    <div className={styles.stage}>
      <div className={classes(styles.scene, isTrimmed && styles.trimmed)}>
        <Dial pane={pane} />
        {children}
        <Prizes room={pane.room} />
      </div>
    </div>
  );
}

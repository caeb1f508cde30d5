import type { Tile } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { Fit } from "../../parts/Fit";
import tones from "../../parts/tones.module.css";
import type { Seat } from "../field/Seats";
import { Name } from "../names/Name";
import { billingOf } from "../names/script";
import styles from "./Result.module.css";

/** A qualifier's place and name. */
export function Plate({ tile, seat: { nameArea, vertical, largestName, needsNote } }: { tile: Tile; seat: Seat }) {
  const { ordinal } = useLocale();
  return (
    <li className={classes(styles.plate, tones.medal)} aria-label={tile.person.name} data-testid="qualifier">
      <Fit className={styles.place}>{ordinal(tile.place ?? tile.rank)}</Fit>
      <div className={vertical ? styles.upright : styles.name}>
        <Name {...billingOf(tile)} {...nameArea} vertical={vertical} largest={largestName} needsNote={needsNote} />
      </div>
    </li>
  );
}

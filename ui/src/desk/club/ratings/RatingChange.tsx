import type { Rating } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import styles from "./ratings.module.css";

/** A rating after a game, and what the game did to it. */
export function RatingChange({ rating, change }: { rating: Rating["shown_after"]; change: Rating["change"] }) {
  const { number, signed } = useLocale();
  return (
    <>
      {number(rating)}{" "}
      {change !== null && <span className={classes(styles.change, change < 0 && styles.loss)}>{signed(change)}</span>}
    </>
  );
}

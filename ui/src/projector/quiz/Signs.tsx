import { classes } from "../../kit/classes";
import styles from "./Signs.module.css";

/** Text whose ○ and × are of one size and as bold as its digits, which no font makes them. A product's × is left alone. */
export function Signs({ children }: { children: string }) {
  return children.split(/(○|×(?! \d))/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span
        key={index}
        className={classes(part === "○" ? styles.correct : styles.wrong, /^×+$/.test(children) && styles.alone)}
      >
        {part}
      </span>
    ),
  );
}

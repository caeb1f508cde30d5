import styles from "./Signs.module.css";

/** Text whose ○ and × are of one size and as bold as its digits, which no font makes them. */
export function Signs({ children }: { children: string }) {
  return children.split(/([○×])/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className={styles.sign}>
        {part}
      </span>
    ),
  );
}

import { Megaphone } from "lucide-react";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";
import styles from "./Foot.module.css";

/** More bytes than this, and it needs a second line. A kanji is wider than a Latin letter much as it is longer. */
const ONE_LINE = 70;

/** The director's own words. */
export function Message({ text }: { text: string }) {
  const isLong = new TextEncoder().encode(text).length > ONE_LINE;
  return (
    <Band Icon={Megaphone} className={isLong ? styles.long : styles.short} testId="message">
      <Fit className={styles.message} wraps>
        {text}
      </Fit>
    </Band>
  );
}

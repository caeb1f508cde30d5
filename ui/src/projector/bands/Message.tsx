import { Megaphone } from "lucide-react";
import { Fit } from "../parts/Fit";
import { Band } from "./Band";
import styles from "./Bands.module.css";

/** Longer messages need a second line. Bytes approximate width, since a kanji is both wider and longer. */
const ONE_LINE = 70;

/** The message that the director has typed. */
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

import { useState } from "react";
import type { CSSProperties } from "react";
import type { ReelFace, Instant, Span } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { ReelSymbol } from "../../../kit/ReelSymbol";
import { celebrationOf, SYMBOLS } from "../../../kit/symbols";
import { coreNow } from "../../../kit/time";
import { Fit } from "../../parts/Fit";
import { scatter } from "../../parts/scatter";
import tones from "../../parts/tones.module.css";
import styles from "./Celebration.module.css";
import { FaceView } from "./FaceView";

const PIECES_PER_MULTIPLE = 3;
const MOST_PIECES = 60;

const variables = (values: Record<`--${string}`, string | number>) => values as CSSProperties;

/** The result, with more of everything the rarer it is: haloes, ripples, flying symbols, a title, and vermilion. */
export function Celebration({ face, since, ahead }: { face: ReelFace; since: Instant; ahead: Span }) {
  const { t } = useLocale();
  // A window that opens in the middle of it joins in, and does not start again.
  const [late] = useState(() => Math.max(0, coreNow(ahead) - since));
  const grade = SYMBOLS.indexOf(face.symbol);
  const celebration = celebrationOf(face.symbol);
  const pieces = Math.min(MOST_PIECES, Math.round((PIECES_PER_MULTIPLE * face.multiplier) / 100));
  return (
    <div
      className={classes(styles.celebration, celebration === "jackpot" && tones.vermilion)}
      style={variables({ "--grade": grade, "--late": `${late}ms` })}
    >
      {Array.from({ length: grade }, (_, halo) => (
        <i key={halo} className={styles.halo} style={variables({ "--nth": halo })} />
      ))}
      {Array.from({ length: grade + 1 }, (_, ripple) => (
        <i key={ripple} className={styles.ripple} style={variables({ "--after": `${0.45 * ripple}s` })} />
      ))}
      {Array.from({ length: pieces }, (_, piece) => (
        <i
          key={piece}
          className={styles.piece}
          style={variables({
            "--after": `${(0.2 + grade ** 2 / 6) * scatter(piece, Math.SQRT2) ** 2}s`,
            "--bearing": `${scatter(piece, 0.618)}turn`,
            "--near": scatter(piece, Math.E),
          })}
        >
          <ReelSymbol symbol={face.symbol} size="100%" />
        </i>
      ))}
      <div className={styles.result}>
        <FaceView face={face} testId="multiplier" />
        {celebration !== "prize" && <Fit className={styles.title}>{t(`reel.${celebration}`)}</Fit>}
      </div>
    </div>
  );
}

import { useState } from "react";
import type { CSSProperties } from "react";
import type { Face, Instant, Span } from "../../../bindings";
import { classes } from "../../../kit/classes";
import { useLocale } from "../../../kit/locale";
import { ReelSymbol } from "../../../kit/ReelSymbol";
import { coreNow } from "../../../kit/time";
import { Fit } from "../../parts/Fit";
import { scatter } from "../../parts/scatter";
import tones from "../../parts/tones.module.css";
import { GRADES } from "../grades";
import styles from "./Celebration.module.css";
import { FaceView } from "./FaceView";

const PIECES_PER_MULTIPLE = 3;
const MOST_PIECES = 60;
/** The grades from which the core's cue is a big prize, and a jackpot. */
const BIG = GRADES.gold_block;
const JACKPOT = GRADES.diamond_block;

const variables = (values: Record<`--${string}`, string | number>) => values as CSSProperties;

/** The result, with more of everything the rarer it is: size, rings, flying symbols, rays, a title, and vermilion. */
export function Celebration({ face, since, ahead }: { face: Face; since: Instant; ahead: Span }) {
  const { t } = useLocale();
  // A window that opens in the middle of it joins in, and does not start again.
  const [late] = useState(() => Math.max(0, coreNow(ahead) - since));
  const grade = GRADES[face.symbol];
  const pieces = Math.min(MOST_PIECES, Math.round((PIECES_PER_MULTIPLE * face.multiplier) / 100));
  return (
    <div
      className={classes(styles.celebration, grade >= JACKPOT && tones.vermilion)}
      style={variables({ "--grade": grade, "--late": `${late}ms` })}
    >
      {grade >= BIG && <Rays count={4 + 4 * grade} />}
      {Array.from({ length: grade + 1 }, (_, ring) => (
        <i key={ring} className={styles.ring} style={variables({ "--after": `${0.45 * ring}s` })} />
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
        {grade >= BIG && <Fit className={styles.title}>{t(grade >= JACKPOT ? "reel.jackpot" : "reel.big_prize")}</Fit>}
      </div>
    </div>
  );
}

function Rays({ count }: { count: number }) {
  const tip = (half: number) => `${Math.cos((half * Math.PI) / count)} ${Math.sin((half * Math.PI) / count)}`;
  const rays = Array.from({ length: count }, (_, ray) => `M0 0L${tip(2 * ray)}L${tip(2 * ray + 1)}z`);
  return (
    <div className={styles.rays}>
      <svg viewBox="-1 -1 2 2" aria-hidden>
        <path d={rays.join("")} />
      </svg>
    </div>
  );
}

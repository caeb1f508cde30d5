import { useState } from "react";
import type { CSSProperties, ReactNode } from "react";
import type { Instant, Span, Symbol } from "../../bindings";
import { classes } from "../../kit/classes";
import { ReelSymbol } from "../../kit/reel/ReelSymbol";
import { celebrationOf, SYMBOLS } from "../../kit/reel/symbols";
import { coreNow } from "../../kit/time";
import { Fit } from "../parts/Fit";
import { scatter } from "../parts/scatter";
import tones from "../parts/tones.module.css";
import styles from "./Celebration.module.css";

const MOST_PIECES = 60;

interface Props {
  /** The rarer it is, the more there is of everything. */
  symbol: Symbol;
  /** How many symbols fly. */
  pieces: number;
  title: string | null;
  since: Instant;
  ahead: Span;
  /** What was won. */
  children: ReactNode;
}

const variables = (values: Record<`--${string}`, string | number>) => values as CSSProperties;

/** A prize on a medal, with haloes, ripples and flying symbols around it, and vermilion for the rarest. */
export function Celebration({ symbol, pieces, title, since, ahead, children }: Props) {
  // A window that opens in the middle of it joins in, and does not start again.
  const [late] = useState(() => Math.max(0, coreNow(ahead) - since));
  const grade = SYMBOLS.indexOf(symbol);
  return (
    <div
      className={classes(styles.celebration, celebrationOf(symbol) === "jackpot" && tones.vermilion)}
      style={variables({ "--grade": grade, "--late": `${late}ms` })}
    >
      {Array.from({ length: grade }, (_, halo) => (
        <i key={halo} className={styles.halo} style={variables({ "--nth": halo })} />
      ))}
      {Array.from({ length: grade + 1 }, (_, ripple) => (
        <i key={ripple} className={styles.ripple} style={variables({ "--after": `${0.45 * ripple}s` })} />
      ))}
      {Array.from({ length: Math.min(pieces, MOST_PIECES) }, (_, piece) => (
        <i
          key={piece}
          className={styles.piece}
          style={variables({
            "--after": `${(0.2 + grade ** 2 / 6) * scatter(piece, Math.SQRT2) ** 2}s`,
            "--bearing": `${scatter(piece, 0.618)}turn`,
            "--near": scatter(piece, Math.E),
          })}
        >
          <ReelSymbol symbol={symbol} size="100%" />
        </i>
      ))}
      <div className={styles.result}>
        {children}
        {title !== null && <Fit className={styles.title}>{title}</Fit>}
      </div>
    </div>
  );
}

import { useLayoutEffect, useRef } from "react";
import type { EnvelopeSize, MysteryView, PokerPane, Reveal, Span } from "../../bindings";
import { GyojiMark } from "../../kit/GyojiMark";
import { useLocale } from "../../kit/locale";
import { LAST_CELL, positionAt, REACH } from "../../kit/reel/motion";
import { SYMBOLS } from "../../kit/reel/symbols";
import { coreNow } from "../../kit/time";
import { Celebration } from "../prize-reveal/Celebration";
import { Fit } from "../parts/Fit";
import { Label } from "../parts/Label";
import { useReducedMotion } from "../parts/useReducedMotion";
import styles from "./EnvelopeOpening.module.css";

/** How far up the reel's symbols each size is celebrated, from 0 to 1. */
const GRADES: Record<EnvelopeSize, number> = { usual: 0.2, large: 0.6, top: 1 };
const KEYFRAMES = 80;

/** Sealed envelopes pass the mark as a reel's cells do, and the one that stops there bursts open. */
export function EnvelopeOpening({
  pane: { room, ahead },
  mystery,
  reveal,
}: {
  pane: PokerPane;
  mystery: MysteryView;
  reveal: Reveal;
}) {
  const { t, money, list } = useLocale();
  const [amount, size] = reveal.contents ?? [null, "usual"];
  const grade = GRADES[size];
  const symbol = SYMBOLS[Math.round(grade * (SYMBOLS.length - 1))];
  return (
    <div className={styles.scene}>
      <div className={styles.show}>
        {amount !== null && symbol ? (
          <Celebration
            symbol={symbol}
            pieces={Math.round(60 * grade)}
            title={size === "top" ? t("festival.top_envelope") : null}
            since={reveal.shows}
            ahead={ahead}
          >
            <Fit className={styles.amount} testId="envelope">
              {money(amount, room.currency)}
            </Fit>
          </Celebration>
        ) : (
          <>
            <Fit className={styles.prizes}>
              {mystery.top.map(([amount]) => money(amount, room.currency)).join("  ·  ")}
            </Fit>
            <Envelopes key={reveal.begins} reveal={reveal} ahead={ahead} />
          </>
        )}
      </div>
      <div className={styles.foot}>
        <Label>{t("festival.for_knocking_out", { player: reveal.knocked_out.name })}</Label>
        <Fit className={styles.winners} wraps>
          {list(reveal.winners.map(({ name }) => name))}
        </Fit>
      </div>
    </div>
  );
}

function Envelopes({ reveal: { begins, shows }, ahead }: { reveal: Reveal; ahead: Span }) {
  const strip = useRef<HTMLDivElement>(null);
  const isStill = useReducedMotion();
  useLayoutEffect(() => {
    if (isStill) return undefined;
    const duration = shows - begins;
    const at = (step: number) => `translateX(calc(${-positionAt((step * duration) / KEYFRAMES)} * var(--cell)))`;
    const keyframes = Array.from({ length: KEYFRAMES + 1 }, (_, step) => ({ transform: at(step) }));
    const motion = strip.current?.animate(keyframes, { duration, delay: begins - coreNow(ahead), fill: "both" });
    return () => motion?.cancel();
  }, [begins, shows, ahead, isStill]);

  return (
    <div className={styles.track} aria-hidden>
      <div ref={strip} className={styles.strip} style={{ marginLeft: `calc(${-REACH - 0.5} * var(--cell))` }}>
        {Array.from({ length: LAST_CELL + 2 * REACH + 1 }, (_, cell) => (
          <div key={cell} className={styles.envelope}>
            <svg viewBox="0 0 30 20">
              <rect width="30" height="20" rx="1" />
              <path d="M0.5 19.5 11.5 9.5M29.5 19.5 18.5 9.5M0.5 0.5 15 12 29.5 0.5" />
            </svg>
            <i>
              <GyojiMark size="62%" />
            </i>
          </div>
        ))}
      </div>
      <div className={styles.mark} />
    </div>
  );
}

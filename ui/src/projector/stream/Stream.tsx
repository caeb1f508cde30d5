import { useLayoutEffect } from "react";
import type { RoomFrame } from "../../bindings";
import { useBackdrop } from "../brand/useBackdrop";
import { classes } from "../../kit/classes";
import { PokerBand } from "./PokerBand";
import { QuizBand } from "./QuizBand";
import styles from "./stream.module.css";

/** A band for each game along the bottom of a transparent page. It never shows a warning, which would go out on air. */
export function Stream({ frame }: { frame: RoomFrame }) {
  const { className, style } = useBackdrop({ isFlooded: true });
  useLayoutEffect(() => {
    document.documentElement.dataset.transparent = "";
    return () => document.documentElement.removeAttribute("data-transparent");
  }, []);
  return (
    <main className={classes(styles.stream, className)} style={style}>
      {frame.panes.map((pane) =>
        pane.kind === "quiz" ? <QuizBand key={pane.id} pane={pane} /> : <PokerBand key={pane.id} pane={pane} />,
      )}
    </main>
  );
}

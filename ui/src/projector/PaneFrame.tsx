import type { ReactNode } from "react";
import type { Scene } from "../bindings";
import { classes } from "../kit/classes";
import { useBackdrop } from "./brand/useBackdrop";
import type { Phase } from "./clock/phase";
import styles from "./PaneFrame.module.css";
import tones from "./parts/tones.module.css";
import { useBox } from "./parts/useBox";
import { useStyleSweeping } from "./parts/useStyleSweeping";
import type { QuizScene } from "./quiz/scene";

/** Below this ratio of width to height, what stood side by side is stacked. */
const NARROW_BELOW = 1.15;

interface Props {
  scene: Scene | QuizScene | "leaderboard" | "season";
  phase?: Phase;
  isQuiz?: boolean;
  /** A header, a stage and perhaps bands under it. */
  children: (narrow: boolean) => ReactNode;
}

/** It fills its parent and takes every size from its own box. */
export function PaneFrame({ scene, phase, isQuiz, children }: Props) {
  const [ref, box] = useBox<HTMLElement>();
  useStyleSweeping(ref);
  const narrow = box !== null && box.width < box.height * NARROW_BELOW;
  const backdrop = useBackdrop({ keepsAreas: isQuiz, isFlooded: phase === "fresh" });
  return (
    <section
      ref={ref}
      className={classes(styles.pane, backdrop.className, phase === "fresh" && tones.vermilion)}
      style={backdrop.style}
      data-scene={scene}
      data-phase={phase}
      data-shape={narrow ? "narrow" : "wide"}
    >
      {/* Rendered only once the shape is known. Otherwise every line would be fitted twice, the first time wrongly. */}
      <div className={styles.frame}>{box && children(narrow)}</div>
    </section>
  );
}

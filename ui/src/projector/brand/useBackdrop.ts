import type { CSSProperties } from "react";
import { useBrand } from "../../kit/brand";
import { classes } from "../../kit/classes";
import styles from "./brand.module.css";

interface Wishes {
  /** In a quiz, where a red or blue area says that an answer was correct or wrong. */
  keepsAreas?: boolean;
  /** While the whole box is filled with one colour. */
  isFlooded?: boolean;
}

/** The props that give a box and its contents the club's colour and background. */
export function useBackdrop({ keepsAreas, isFlooded }: Wishes = {}): { className: string; style: CSSProperties } {
  const { shades, background } = useBrand();
  if (!shades) return { className: "", style: {} };
  const picture = isFlooded ? null : background;
  return {
    className: classes(styles.lettering, !keepsAreas && styles.areas, picture !== null && styles.pictured),
    style: {
      "--club-area": shades.area,
      "--club-on-dark": shades.on_dark,
      "--club-on-light": shades.on_light,
      backgroundImage: picture ? `url("${picture}")` : undefined,
    } as CSSProperties,
  };
}

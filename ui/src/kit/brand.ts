import { createContext, useContext } from "react";
import type { Brand, ProjectorFigure } from "../bindings";

/** The club's look, with its pictures as `data:` addresses once they have arrived. */
export interface Branded extends Pick<Brand, "name" | "shades" | "hidden" | "sponsors" | "house_rules"> {
  logo: string | null;
  background: string | null;
}

/** These are shown only if the club asks for them. */
export const EXTRA_FIGURES: ProjectorFigure[] = ["total_chips", "time_of_day"];

export const PLAIN: Branded = {
  name: "",
  shades: null,
  hidden: EXTRA_FIGURES,
  sponsors: [],
  house_rules: "",
  logo: null,
  background: null,
};

export const BrandContext = createContext(PLAIN);

export const useBrand = () => useContext(BrandContext);

/** Whether the director wants a figure shown on the projector. */
export function useShows(): (figure: ProjectorFigure) => boolean {
  const { hidden } = useBrand();
  return (figure) => !hidden.includes(figure);
}

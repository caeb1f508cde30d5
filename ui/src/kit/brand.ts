import { createContext, useContext } from "react";
import type { Brand, ProjectorFigure } from "../bindings";

/** The club's look, with its pictures as `data:` addresses once they have arrived. */
export interface Branded extends Pick<Brand, "name" | "shades" | "hidden"> {
  logo: string | null;
  background: string | null;
}

export const PLAIN: Branded = { name: "", shades: null, hidden: [], logo: null, background: null };

export const BrandContext = createContext(PLAIN);

export const useBrand = () => useContext(BrandContext);

/** Whether the director wants a figure shown on the projector. */
export function useShows(): (figure: ProjectorFigure) => boolean {
  const { hidden } = useBrand();
  return (figure) => !hidden.includes(figure);
}

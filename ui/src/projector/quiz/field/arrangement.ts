// How a field of tiles shares the stage. All lengths are in the pane's unit. Scores have no say, so nothing moves in play.

import { paginate } from "../../paging/layout";
import { isJapanese } from "../names/script";
import { prepare, set } from "../names/setting";
import type { Area } from "../names/setting";

const MOST_ON_A_PAGE = 48;
const SMALLEST_TILE_AREA = 215;
const LARGEST = { figure: 8.5, name: 17, uprightWidth: 44, width: 110 };
/** Of a tile's height, the most that its figures may take. */
const FIGURES_SHARE = { upright: 0.42, flat: 0.6 };
/** A few Japanese names lie down with the rest when standing them up would leave the board this much smaller. */
const WORTH_STANDING = 0.85;

/** What a tile's figures take, in multiples of their size. Tile.module.css draws each. */
export interface Shape extends Area {
  kind: "tower" | "card" | "strip" | "plate";
}

export const SCORING: Shape[] = [
  { kind: "tower", width: 2.5, height: 5 },
  { kind: "card", width: 5.2, height: 3.3 },
  { kind: "strip", width: 9, height: 1.4 },
];
export const PLATES: Shape[] = [{ kind: "plate", width: 3, height: 1.5 }];

export interface Arrangement {
  pages: number;
  perPage: number;
  columns: number;
  gap: number;
  tile: Area;
  shape: Shape["kind"];
  figure: number;
  /** Whether Japanese names are set vertically. */
  upright: boolean;
  nameArea: Area;
  /** So that short names do not dwarf the others. */
  largestName: number;
}

/** The arrangement in which names and figures together are largest. */
export function arrange(names: string[], stage: Area, shapes: Shape[]): Arrangement {
  const capacity = Math.floor((stage.width * stage.height) / SMALLEST_TILE_AREA);
  const paging = paginate(names.length, Math.max(1, Math.min(capacity, MOST_ON_A_PAGE)));
  const best = (upright: boolean) =>
    candidates(names, stage, shapes, paging.perPage, upright).reduce((a, b) => (b.merit > a.merit ? b : a));

  const japanese = names.filter(isJapanese).length;
  if (japanese === 0) return { ...paging, ...best(false) };
  const standing = best(true);
  if (2 * japanese >= names.length) return { ...paging, ...standing };
  const lying = best(false);
  return { ...paging, ...(standing.merit >= lying.merit * WORTH_STANDING ? standing : lying) };
}

function candidates(names: string[], stage: Area, shapes: Shape[], count: number, upright: boolean) {
  const texts = names.map((name) => prepare(name, upright && isJapanese(name)));
  const widest = texts.every(({ vertical }) => vertical) ? LARGEST.uprightWidth : LARGEST.width;
  const gap = count > 24 ? 0.5 : 0.9;
  const evenColumns = new Set(Array.from({ length: count }, (_, rows) => Math.ceil(count / (rows + 1))));
  return [...evenColumns].flatMap((columns) => {
    const rows = Math.ceil(count / columns);
    const tile = {
      width: Math.min(widest, (stage.width + gap) / columns - gap),
      height: (stage.height + gap) / rows - gap,
    };
    return shapes.map((shape) => {
      const share = upright ? FIGURES_SHARE.upright : FIGURES_SHARE.flat;
      const byHeight = (tile.height * (shape.kind === "tower" || shape.kind === "card" ? share : 0.42)) / shape.height;
      const figure = Math.min(LARGEST.figure, tile.width / shape.width, byHeight);
      const nameArea = {
        width: tile.width - 0.4 * figure,
        height: tile.height - (shape.height + (upright ? 0.5 : 0.1)) * figure,
      };
      const sizes = texts.map((text) => set(text, nameArea, LARGEST.name).size).sort((a, b) => a - b);
      // The lower quartile: one very long name does not decide for all, and a minority's script still counts.
      const [small = 0, median = 0] = [sizes[Math.floor(sizes.length / 4)], sizes[Math.floor(sizes.length / 2)]];
      const merit = Math.sqrt(Math.sqrt(small * median) * figure) * (count / (rows * columns)) ** 0.25 || 0;
      const largestName = Math.min(LARGEST.name, median * 1.1);
      return { columns, gap, tile, shape: shape.kind, figure, upright, nameArea, largestName, merit };
    });
  });
}

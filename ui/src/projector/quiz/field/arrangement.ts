// How the tiles are laid out, in the pane's unit. Scores do not affect the layout, so nothing moves in play.

import { paginate } from "../../paging/layout";
import { isJapanese } from "../names/script";
import { prepare, set } from "../names/typesetting";
import type { Area, Text } from "../names/typesetting";

const MOST_ON_A_PAGE = 48;
const SMALLEST_TILE_AREA = 215;
const LARGEST = { figure: 8.5, name: 17, uprightWidth: 44, width: 110 };
/** Above a vertical name's figures there must be room for it, whatever their shape. */
const UPRIGHT_SHARE = 0.42;

/** If mixed names would be too small to read, Japanese names are set horizontally too, unless most are Japanese. */
const MIXED = { readable: 2.3, most: 0.75 };

/** What a tile's figures take, in multiples of their size. Tile.module.css draws each. */
export interface Shape extends Area {
  kind: "tower" | "card" | "strip" | "plate";
  /** The largest share of a tile's height that the figures may take. */
  share: number;
}

/** The heights of the rows that only some rounds' tiles have. */
const ROW = { seed: 0.7, below: 0.9, beside: 0.95 };

/** For tiles with or without a row for the seed, and with this many lines below the score. */
export function scoringShapes(hasSeed: boolean, below: number): Shape[] {
  const seed = hasSeed ? ROW.seed : 0;
  return [
    { kind: "tower", width: 2.5, height: 3.2 + seed + below * ROW.below, share: 0.6 },
    { kind: "card", width: 5.2, height: 2.35 + seed + (below > 0 ? ROW.beside : 0), share: 0.6 },
    { kind: "strip", width: below > 0 ? 9 : 6, height: 1.4 + seed, share: 0.42 },
  ];
}
export const PLATES: Shape[] = [{ kind: "plate", width: 3, height: 1.5, share: 0.42 }];

export interface Arrangement {
  pages: number;
  perPage: number;
  columns: number;
  gap: number;
  /** Every tile is of this size. */
  cell: Area;
  shape: Shape;
  figure: number;
  /** Whether Japanese names are set vertically. */
  upright: boolean;
  /** So that short names do not dwarf the others. */
  largestName: number;
}

type Geometry = Pick<Arrangement, "cell" | "figure" | "upright" | "shape">;

/** The space that one name has. */
export function nameAreaOf({ cell, figure, upright, shape }: Geometry): Area {
  return { width: cell.width - 0.4 * figure, height: cell.height - (shape.height + (upright ? 0.5 : 0.1)) * figure };
}

/** The arrangement in which names and figures together are largest. */
export function arrange(names: string[], stage: Area, shapes: Shape[], seats = names.length): Arrangement {
  const capacity = Math.floor((stage.width * stage.height) / SMALLEST_TILE_AREA);
  const paging = paginate(seats, Math.max(1, Math.min(capacity, MOST_ON_A_PAGE)));
  const best = (upright: boolean) => {
    const texts = names.map((name) => prepare(name, upright && isJapanese(name)));
    const options = geometries(texts, stage, shapes, paging.perPage).map((geometry) => judge(texts, geometry));
    return { ...paging, ...options.reduce((a, b) => (b.merit > a.merit ? b : a)) };
  };

  const japanese = names.filter(isJapanese).length;
  if (japanese === 0) return best(false);
  const standing = best(true);
  const isReadable = Math.min(standing.small, standing.figure) >= MIXED.readable;
  return isReadable || japanese >= MIXED.most * names.length ? standing : best(false);
}

function geometries(texts: Text[], stage: Area, shapes: Shape[], perPage: number) {
  const upright = texts.some(({ vertical }) => vertical);

  const gap = perPage > 24 ? 0.5 : 0.9;
  return Array.from({ length: perPage }, (_, index) => index + 1).flatMap((columns) => {
    const width = Math.min(upright ? LARGEST.uprightWidth : LARGEST.width, (stage.width + gap) / columns - gap);
    const rows = Math.ceil(perPage / columns);
    const cell = { width, height: (stage.height + gap) / rows - gap };
    const taken = perPage / (rows * columns);
    return shapes
      .filter(({ kind }) => !upright || kind !== "strip")
      .map((shape) => {
        const byHeight = (cell.height * (upright ? UPRIGHT_SHARE : shape.share)) / shape.height;
        const figure = Math.min(LARGEST.figure, width / shape.width, byHeight);
        return { columns, gap, cell, shape, figure, upright, taken };
      });
  });
}

function judge(texts: Text[], geometry: Geometry & { columns: number; gap: number; taken: number }) {
  const { shape, figure, cell, taken } = geometry;
  const sizes = texts.map((text) => set(text, nameAreaOf(geometry), LARGEST.name).size);
  sizes.sort((a, b) => a - b);
  // The lower quartile: one very long name does not decide for all, and a minority's script still counts.
  const [small = 0, median = 0] = [sizes[Math.floor(sizes.length / 4)], sizes[Math.floor(sizes.length / 2)]];
  // Empty seats, and figures lost in a wide tile, count a little against it.
  const fill = taken ** 0.25 * ((shape.width * figure) / cell.width) ** 0.04;
  // The figures count for more than the names, since the audience soon knows who sits where.
  const merit = Math.sqrt(small * median) ** 0.4 * figure ** 0.6 * fill || 0;
  return { ...geometry, largestName: Math.min(LARGEST.name, median * 1.15), small, merit };
}

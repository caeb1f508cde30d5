// How the tiles are laid out, in the pane's unit. Scores do not affect the layout, so nothing moves in play.

import { paginate } from "../../paging/layout";
import { isJapanese } from "../names/script";
import { prepare, set } from "../names/setting";
import type { Area, Text } from "../names/setting";

const MOST_ON_A_PAGE = 48;
const SMALLEST_TILE_AREA = 215;
const LARGEST = { figure: 8.5, name: 17, uprightWidth: 44, width: 110 };
/** Above a vertical name's figures there must be room for it, whatever their shape. */
const UPRIGHT_SHARE = 0.42;
/** A Latin name among vertical ones takes two columns when one is narrower than this. */
const NARROW_COLUMN = 20;
/** If mixed names would be too small to read, Japanese names are set horizontally too, unless most are Japanese. */
const MIXED = { readable: 2.3, most: 0.75 };

/** What a tile's figures take, in multiples of their size. Tile.module.css draws each. */
export interface Shape extends Area {
  kind: "tower" | "card" | "strip" | "plate";
  /** The largest share of a tile's height that the figures may take. */
  share: number;
}

export const SCORING: Shape[] = [
  { kind: "tower", width: 2.5, height: 5, share: 0.6 },
  { kind: "card", width: 5.2, height: 3.3, share: 0.6 },
  { kind: "strip", width: 9, height: 1.4, share: 0.42 },
];
export const PLATES: Shape[] = [{ kind: "plate", width: 3, height: 1.5, share: 0.42 }];

export interface Arrangement {
  pages: number;
  perPage: number;
  columns: number;
  gap: number;
  /** Of a tile that takes one column. */
  cell: Area;
  /** How many columns a horizontal name's tile takes. */
  span: number;
  shape: Shape;
  figure: number;
  /** Whether Japanese names are set vertically. */
  upright: boolean;
  /** So that short names do not dwarf the others. */
  largestName: number;
}

type Geometry = Pick<Arrangement, "cell" | "span" | "gap" | "figure" | "upright" | "shape">;

/** The space that one name has. */
export function placeOf(isVertical: boolean, { cell, span, gap, figure, upright, shape }: Geometry) {
  const columns = isVertical ? 1 : span;
  const width = columns * (cell.width + gap) - gap;
  const nameArea = {
    width: width - 0.4 * figure,
    height: cell.height - (shape.height + (upright ? 0.5 : 0.1)) * figure,
  };
  return { columns, width, nameArea };
}

/** The arrangement in which names and figures together are largest. */
export function arrange(names: string[], stage: Area, shapes: Shape[]): Arrangement {
  const capacity = Math.floor((stage.width * stage.height) / SMALLEST_TILE_AREA);
  const paging = paginate(names.length, Math.max(1, Math.min(capacity, MOST_ON_A_PAGE)));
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

/** The rows that the fullest page needs. */
function rowsFor(spans: number[], columns: number, perPage: number): number {
  let [most, rows, used] = [1, 0, 0];
  spans.forEach((span, index) => {
    if (index % perPage === 0) [rows, used] = [1, 0];
    [rows, used] = used + span > columns ? [rows + 1, span] : [rows, used + span];
    most = Math.max(most, rows);
  });
  return most;
}

function geometries(texts: Text[], stage: Area, shapes: Shape[], perPage: number) {
  const upright = texts.some(({ vertical }) => vertical);
  const isMixed = upright && texts.some(({ vertical }) => !vertical);
  const gap = perPage > 24 ? 0.5 : 0.9;
  return Array.from({ length: isMixed ? 2 * perPage : perPage }, (_, index) => index + 1).flatMap((columns) => {
    const width = Math.min(upright ? LARGEST.uprightWidth : LARGEST.width, (stage.width + gap) / columns - gap);
    const span = isMixed && columns > 1 && width < NARROW_COLUMN ? 2 : 1;
    const spans = texts.map(({ vertical }) => (vertical ? 1 : span));
    const rows = rowsFor(spans, columns, perPage);
    const cell = { width, height: (stage.height + gap) / rows - gap };
    const taken = (spans.reduce((sum, span) => sum + span, 0) * perPage) / texts.length / (rows * columns);
    return shapes
      .filter(({ kind }) => !upright || kind !== "strip")
      .map((shape) => {
        const byHeight = (cell.height * (upright ? UPRIGHT_SHARE : shape.share)) / shape.height;
        const figure = Math.min(LARGEST.figure, width / shape.width, byHeight);
        return { columns, gap, cell, span, shape, figure, upright, taken };
      });
  });
}

function judge(texts: Text[], geometry: Geometry & { columns: number; taken: number }) {
  const { shape, figure, cell, taken } = geometry;
  const sizes = texts.map((text) => set(text, placeOf(text.vertical, geometry).nameArea, LARGEST.name).size);
  sizes.sort((a, b) => a - b);
  // The lower quartile: one very long name does not decide for all, and a minority's script still counts.
  const [small = 0, median = 0] = [sizes[Math.floor(sizes.length / 4)], sizes[Math.floor(sizes.length / 2)]];
  // Empty seats, and figures lost in a wide tile, count a little against it.
  const fill = taken ** 0.25 * ((shape.width * figure) / cell.width) ** 0.04;
  // The figures count for more than the names, since the audience soon knows who sits where.
  const merit = Math.sqrt(small * median) ** 0.4 * figure ** 0.6 * fill || 0;
  return { ...geometry, largestName: Math.min(LARGEST.name, median * 1.15), small, merit };
}

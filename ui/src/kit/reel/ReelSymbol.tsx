import type { Symbol as SymbolName } from "../../bindings";

/** Flat facets, lit from the upper left. The darkest shade is also the outline, so it shows on a light background. */
type Shades = readonly [light: string, body: string, shadow: string, edge: string];
type Facet = readonly [shade: 0 | 1 | 2 | 3, path: string];

const COPPER: Shades = ["#f3b58c", "#d47f4a", "#a5552a", "#63300f"];
const GOLD: Shades = ["#fdeeb8", "#ecc262", "#c18f2c", "#6d4c08"];
const ICE: Shades = ["#f0fbff", "#a5def2", "#5aaad0", "#1f5878"];
const FLAME: Shades = ["#fff3cf", "#ffbd59", "#ee5530", "#8c1c09"];

const circle = (radius: number) =>
  `M50 ${50 - radius}a${radius} ${radius} 0 0 0 0 ${2 * radius}a${radius} ${radius} 0 0 0 0 ${-2 * radius}`;

/** The star's ten corners, clockwise from its top. */
const corner = (index: number) => {
  const [radius, angle] = [index % 2 === 0 ? 49 : 22, (index * Math.PI) / 5];
  return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(54 - radius * Math.cos(angle)).toFixed(1)}`;
};
const STAR_SHADES = [1, 0, 2, 1, 2, 1, 2, 0, 2, 0] as const;

const DRAWINGS: Record<SymbolName, { shades: Shades; outline: string; facets: Facet[] }> = {
  // A mon: the round coin with a square hole.
  copper: {
    shades: COPPER,
    outline: `${circle(38)}M40 40h20v20h-20z`,
    facets: [
      [0, "M23.1 76.9a38 38 0 0 1 53.8-53.8l-5 5a31 31 0 0 0-43.8 43.8z"],
      [2, "M23.1 76.9a38 38 0 0 0 53.8-53.8l-5 5a31 31 0 0 1-43.8 43.8z"],
      [2, "M34 66V34h32l-6 6H40v20z"],
      [0, "M34 66h32V34l-6 6v20H40z"],
    ],
  },
  // A koban: the oval coin, ribbed and stamped.
  gold: {
    shades: GOLD,
    outline: "M50 5C30 5 21 22 21 50s9 45 29 45 29-17 29-45S70 5 50 5z",
    facets: [
      [0, "M50 5C30 5 21 22 21 50c0 14 2 25 7 33l5-4c-4-7-5-17-5-29 0-24 7-38 22-38 8 0 13 3 17 9l5-4C67 9 60 5 50 5z"],
      [
        2,
        "M50 95c20 0 29-17 29-45 0-14-2-25-7-33l-5 4c4 7 5 17 5 29 0 24-7 38-22 38-8 0-13-3-17-9l-5 4c5 8 12 12 22 12z",
      ],
      [2, "M35 39h30v4H35zM35 48h30v4H35zM35 57h30v4H35zM50 19l7 7-7 7-7-7zM50 67l7 7-7 7-7-7z"],
    ],
  },
  // An ingot.
  gold_block: {
    shades: GOLD,
    outline: "M3 66l9-25 53-21 23 11 9 24-61 27z",
    facets: [
      [0, "M12 41l53-21 23 11-53 22z"],
      [2, "M3 66l9-25 23 12 1 29z"],
      [1, "M30 40l34-13.5 8 4L38 44z"],
      [0, "M72 37.6l7-2.9-3 29.6-7 3.1z"],
    ],
  },
  // A brilliant, from the side.
  diamond: {
    shades: ICE,
    outline: "M26 14h48l22 26-46 51L4 40z",
    facets: [
      [0, "M26 14l5 26H4zM50 14l19 26H31zM31 40h38L50 91z"],
      [2, "M74 14l22 26H69zM69 40h27L50 91z"],
      [1, "M50 40h19L50 91z"],
    ],
  },
  // A cut cube.
  diamond_block: {
    shades: ICE,
    outline: "M50 4l41 22v48L50 96 9 74V26z",
    facets: [
      [0, "M50 4l41 22-41 22L9 26z"],
      [2, "M50 48l41-22v48L50 96z"],
      [1, "M50 15l21 11-21 11-21-11zM60 54l21-11v25L60 79z"],
      [0, "M40 54L19 43v25l21 11z"],
    ],
  },
  star: {
    shades: FLAME,
    outline: `M${STAR_SHADES.map((_, index) => corner(index)).join("L")}z`,
    facets: STAR_SHADES.map((shade, index) => [shade, `M50 54L${corner(index)}L${corner(index + 1)}z`]),
  },
};

/** One of the reel's six symbols. It is decoration: the multiplier beside it says what it is worth. */
export function ReelSymbol({ symbol, size }: { symbol: SymbolName; size: number | string }) {
  const { shades, outline, facets } = DRAWINGS[symbol];
  return (
    <svg viewBox="0 0 100 100" style={{ width: size, height: size, flex: "none" }} data-symbol={symbol} aria-hidden>
      <path d={outline} fill={shades[1]} fillRule="evenodd" />
      {facets.map(([shade, path]) => (
        <path key={path} d={path} fill={shades[shade]} />
      ))}
      <path d={outline} fill="none" stroke={shades[3]} strokeWidth={2} strokeLinejoin="round" />
    </svg>
  );
}

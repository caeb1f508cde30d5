import type { ChipColour } from "../../bindings";
import { useLocale } from "../locale";

const PAINTS: Record<ChipColour, string> = {
  white: "#f4f1ea",
  red: "#d02a2a",
  blue: "#2456c9",
  green: "#1d8a46",
  black: "#17151a",
  purple: "#7a35b8",
  yellow: "#f2cc2b",
  orange: "#f07f1a",
  pink: "#f08cb8",
  grey: "#8b8d94",
  brown: "#7a4a26",
  light_blue: "#7cc6f2",
};
const PALE: ChipColour[] = ["white", "yellow", "pink", "light_blue"];

export const CHIP_COLOURS = Object.keys(PAINTS) as ChipColour[];

/** A chip, as high as the text beside it. Its rim shows a black one on a dark ground, and a white one on a light. */
export function ChipDisc({ colour }: { colour: ChipColour }) {
  const { t } = useLocale();
  const spots = PALE.includes(colour) ? "#333" : "#fff";
  return (
    <svg
      role="img"
      aria-label={t(`festival.colour_${colour}`)}
      viewBox="0 0 20 20"
      style={{ width: "1em", height: "1em", margin: 0, verticalAlign: "-0.14em" }}
    >
      <circle cx="10" cy="10" r="9.5" fill={PAINTS[colour]} stroke="#888" strokeWidth="0.8" />
      <circle
        cx="10"
        cy="10"
        r="7.7"
        fill="none"
        stroke={spots}
        strokeWidth="2.4"
        pathLength="18"
        strokeDasharray="1 2"
      />
      <circle cx="10" cy="10" r="4.6" fill="none" stroke={spots} strokeWidth="0.5" />
    </svg>
  );
}

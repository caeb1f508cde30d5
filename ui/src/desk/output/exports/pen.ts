// Drawing on a canvas in the theme's colours and type.

import { fitText } from "./fitText";

type Colour = "ground" | "surface" | "line" | "text" | "muted" | "accent" | "accent-text" | "gold";

export interface Type {
  size: number;
  colour: Colour;
  family?: "text" | "figures";
  bold?: boolean;
}

export type Pen = ReturnType<typeof penOn>;

const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

const fontOf = ({ size, family = "text", bold }: Omit<Type, "colour">) =>
  `${bold ? 700 : 400} ${size}px ${token(`font-${family}`)}`;

/** A canvas does not wait for a font, and would draw with another. */
export async function loadFonts(text: string) {
  const types = [{ bold: false }, { bold: true }, { family: "figures" }] as const;
  await Promise.all(types.map((type) => document.fonts.load(fontOf({ size: 10, ...type }), text)));
}

export function penOn(context: CanvasRenderingContext2D) {
  function measure(text: string, type: Type): number {
    context.font = fontOf(type);
    return context.measureText(text).width;
  }

  /** On the baseline `y`, in no more than `room`. Returns the width that it took. */
  function write(text: string, type: Type, x: number, y: number, room: number, align: CanvasTextAlign = "left") {
    const fitted = fitText(text, room, (part) => measure(part, type));
    const width = measure(fitted.text, { ...type, size: type.size * fitted.scale });
    context.fillStyle = token(type.colour);
    context.textAlign = align;
    context.fillText(fitted.text, x, y);
    return width;
  }

  function box(colour: Colour, x: number, y: number, width: number, height: number, radius = 0) {
    context.fillStyle = token(colour);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  return { measure, write, box };
}

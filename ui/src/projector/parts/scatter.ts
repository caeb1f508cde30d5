/** From 0 to 1. Steps by irrational numbers scatter evenly, and the same way at every render. */
export const scatter = (piece: number, step: number) => (piece * step) % 1;

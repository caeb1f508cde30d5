/** A length in the pane's unit, `--u`, for CSS. */
export const units = (length: number) => `calc(${length.toFixed(3)} * var(--u))`;

/** Digits are tabular, so texts of the same shape have the same width and need not be measured again. */
export const shapeOf = (text: string) => text.replace(/\d/g, "0");

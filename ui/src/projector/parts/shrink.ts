const STEP = 0.93;
/** Glyphs snap to pixels, so a width does not scale exactly. */
const SLACK = 0.99;
const SMALLEST = 0.05;

/** Sets `text` as large as fits in `box`, up to its natural size. */
export function shrinkToFit(text: HTMLElement, box: HTMLElement, mayWrap: boolean): void {
  text.style.fontSize = "";
  text.style.whiteSpace = "";
  if (text.offsetWidth <= box.clientWidth) return;

  let scale = (box.clientWidth / text.offsetWidth) * SLACK;
  const scaleOfTwoLines = box.clientHeight / (2 * text.offsetHeight);
  if (mayWrap && scale < scaleOfTwoLines) {
    text.style.whiteSpace = "normal";
    scale = Math.min(1, scaleOfTwoLines);
  }
  for (; scale > SMALLEST; scale *= STEP) {
    text.style.fontSize = `${scale}em`;
    if (text.offsetWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight + 1) return;
  }
}

import type { KeyboardEvent } from "react";

/**
 * For the `onKeyDown` of whatever holds a grid of inputs: the arrow keys and Enter move as in a spreadsheet. Inputs are
 * in one column if they have the same `data-column`.
 */
export function moveInGrid(event: KeyboardEvent<HTMLElement>) {
  const { target: input, key, shiftKey } = event;
  if (!(input instanceof HTMLInputElement) || event.nativeEvent.isComposing) return;
  if (event.altKey || event.ctrlKey || event.metaKey || (shiftKey && key !== "Enter")) return;

  const cells = [...event.currentTarget.querySelectorAll("input")];
  const column = cells.filter(({ dataset }) => dataset.column === input.dataset.column);
  // While a cell is being edited, left and right move the caret until it reaches the edge.
  const moves: Record<string, [line: HTMLInputElement[], step: number] | false> = {
    ArrowUp: [column, -1],
    ArrowDown: [column, 1],
    Enter: [column, shiftKey ? -1 : 1],
    ArrowLeft: input.selectionStart === 0 && [cells, -1],
    ArrowRight: input.selectionEnd === input.value.length && [cells, 1],
  };
  const move = moves[key];
  if (!move) return;
  event.preventDefault();
  const [line, step] = move;
  const next = line[line.indexOf(input) + step];
  if (!next) return;
  // Leaving a cell already applies it. A form that also applies on Enter would do so twice.
  event.stopPropagation();
  next.focus();
  next.select();
}

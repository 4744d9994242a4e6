// What the games' drivers share: reading a board's cells, and finding the way between them.

/** What a screen reader says of each cell, row by row. */
export const labelsOf = (board) =>
  board.settled(() => board.root.locator("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)));

/** The row and column of the cell whose name starts `text`. */
export const cellNamed = (text) => [parseInt(text.slice(1)) - 1, text.charCodeAt(0) - "A".charCodeAt(0)];

/** The arrow keys that lead from one cell to another. */
export function arrows(from, to) {
  const run = (steps, back, forward) => Array(Math.abs(steps)).fill(steps < 0 ? back : forward);
  return [...run(to[0] - from[0], "ArrowUp", "ArrowDown"), ...run(to[1] - from[1], "ArrowLeft", "ArrowRight")];
}

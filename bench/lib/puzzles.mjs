// Shuffling puzzles and checking answers, with no help from the engine. Runs in a browser too.

/**
 * Seeded random whole numbers: the result takes a bound and gives a number below it.
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}

/**
 * The same puzzle with its digits renamed, its lines reordered, and perhaps transposed.
 * @param {string} puzzle
 * @param {(bound: number) => number} random
 */
export function shuffle(puzzle, random) {
  /** @type {<T>(items: T[]) => T[]} */
  const mixed = (items) =>
    Array.from(items, () => 0).flatMap(() => items.splice(random(items.length), 1));
  const lines = () => mixed([0, 3, 6]).flatMap((first) => mixed([first, first + 1, first + 2]));
  const digits = [".", ...mixed([..."123456789"])];
  const [down, across] = random(2) ? [9, 1] : [1, 9];
  const columns = lines();
  const cells = [];
  for (const row of lines()) {
    for (const column of columns)
      cells.push(digits[Number(puzzle[row * down + column * across]) || 0]);
  }
  return cells.join("");
}

/**
 * Whether `grid` is full, has no clash and keeps the clues.
 * @param {string} grid
 * @param {string} puzzle
 */
export function solves(grid, puzzle) {
  const seen = new Uint16Array(27);
  for (let cell = 0; cell < 81; cell++) {
    if (puzzle[cell] !== "." && puzzle[cell] !== grid[cell]) return false;
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = row - (row % 3) + Math.floor(column / 3);
    for (const unit of [row, 9 + column, 18 + box]) {
      seen[unit] = (seen[unit] ?? 0) | (1 << Number(grid[cell]));
    }
  }
  return grid.length === 81 && seen.every((digits) => digits === 0x3fe);
}

/** @param {string} grid */
export function score(grid) {
  const ring = (/** @type {number} */ cell) =>
    Math.max(Math.abs(Math.floor(cell / 9) - 4), Math.abs((cell % 9) - 4));
  return [...grid].reduce((sum, digit, cell) => sum + (10 - ring(cell)) * Number(digit), 0);
}

/** @param {string} text */
export function lines(text) {
  return text.split(/\r?\n/).filter(Boolean);
}

/** @param {string[]} puzzles */
export function asText(puzzles) {
  return `${puzzles.join("\n")}\n`;
}

/** How the page holds a grid of any size. */

/** A character for each cell in reading order: `1` to `9` and `A` to `G`, or `.` for a blank. */
export type Grid = string;

/** A place in reading order, from 0. */
export type Cell = number;

export const SYMBOLS = "123456789ABCDEFG";

/** These are of the classic grid. */
export const EMPTY: Grid = emptyGrid(9);
export const CELLS: readonly Cell[] = upTo(81);
export const DIGITS: readonly number[] = digitsUpTo(9);
export const ALL_DIGITS = allDigits(9);
/** No classic grid with fewer clues has just one solution. */
export const FEWEST_CLUES = 17;

/** The numbers from 0 to just below `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function digitsUpTo(size: number): number[] {
  return upTo(size).map((index) => index + 1);
}

export function emptyGrid(size: number): Grid {
  return ".".repeat(size * size);
}

export function isGrid(value: unknown, size = 9): value is Grid {
  const pattern = RegExp(`^[.${SYMBOLS.slice(0, size)}]{${size * size}}$`);
  return typeof value === "string" && pattern.test(value);
}

export function isEmpty(grid: Grid): boolean {
  return !/[^.]/.test(grid);
}

/** The character of a digit, and the empty string for 0. */
export function symbolOf(digit: number): string {
  return SYMBOLS.charAt(digit - 1);
}

/** The digit in a cell, or 0 for a blank. */
export function digitAt(grid: Grid, cell: Cell): number {
  return SYMBOLS.indexOf(grid[cell] ?? ".") + 1;
}

/** A copy with one cell changed. The digit 0 blanks it. */
export function withDigit(grid: Grid, cell: Cell, digit: number): Grid {
  return grid.slice(0, cell) + (symbolOf(digit) || ".") + grid.slice(cell + 1);
}

/** The digits of `top`, and those of `bottom` where `top` is blank. */
export function merge(top: Grid, bottom: Grid): Grid {
  return top.replace(/\./g, (_, cell: Cell) => bottom.charAt(cell));
}

/** The digits of `grid` that are in cells which `cover` leaves blank. */
export function without(grid: Grid, cover: Grid): Grid {
  return grid.replace(/[^.]/g, (digit, cell: Cell) => (cover[cell] === "." ? digit : "."));
}

/** A copy of a mask for each cell, with one of them changed. */
export function withMask(masks: readonly number[], cell: Cell, mask: number): number[] {
  return masks.map((old, index) => (index === cell ? mask : old));
}

export function filledCells(grid: Grid): Cell[] {
  return upTo(grid.length).filter((cell) => grid[cell] !== ".");
}

/** The row and the column as people count them, from 1. */
export function place(cell: Cell, size: number): [row: number, column: number] {
  return [Math.floor(cell / size) + 1, (cell % size) + 1];
}

/** Such as `r1c1`. */
export function cellName(cell: Cell, size = 9): string {
  const [row, column] = place(cell, size);
  return `r${row}c${column}`;
}

/** A digit's bit in a mask of candidates. */
export function bit(digit: number): number {
  return 1 << (digit - 1);
}

export function allDigits(size: number): number {
  return (1 << size) - 1;
}

export function digitsOf(mask: number): number[] {
  return digitsUpTo(32 - Math.clz32(mask)).filter((digit) => mask & bit(digit));
}

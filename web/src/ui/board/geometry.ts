/** The shape of a board, as a value. Cells count from 0 in reading order, and digits from 1. */

export interface Geometry {
  /** The cells in a row or a column, and the number of digits. */
  readonly size: number;
  /** The region of each cell. A thick line runs between cells of different regions. */
  readonly regions: readonly number[];
  /** The character of each digit, the first for 1. */
  readonly symbols: string;
  /** Each lists its cells. Its sum stands in the first of them. */
  readonly cages?: readonly Cage[] | undefined;
  readonly hasDiagonals?: boolean | undefined;
  readonly shaded?: readonly number[];
}

export interface Cage {
  readonly sum?: number;
  readonly cells: readonly number[];
}

/** The columns and rows in which a cell's candidates stand. */
export function candidateLayout({ size }: Geometry): [columns: number, rows: number] {
  const columns = Math.ceil(Math.sqrt(size));
  return [columns, Math.ceil(size / columns)];
}

/** The cell that a key leads to, or `undefined` if it is no key for moving. At an edge it stays. */
export function moved(size: number, cell: number, key: string): number | undefined {
  const column = cell % size;
  const moves: Record<string, number> = {
    ArrowLeft: cell - 1,
    ArrowRight: cell + 1,
    ArrowUp: cell - size,
    ArrowDown: cell + size,
    Home: cell - column,
    End: cell - column + size - 1,
    PageUp: column,
    PageDown: size * (size - 1) + column,
  };
  const next = moves[key];
  return next !== undefined && (next < 0 || next >= size * size) ? cell : next;
}

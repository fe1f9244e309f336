/** Which cells belong together under some rules: the little geometry that a keystroke needs at once. */

import { allDigits, type Cell, digitAt, type Grid, upTo } from "./grid";
import { boxRows, type Cage, type Rules, sizeOf } from "./rules";

export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "window";

export interface Unit {
  readonly kind: UnitKind;
  /** Among those of its kind, from 1. A region keeps the number that it was painted with. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface Layout {
  readonly size: number;
  /** The number of each cell's box or region, and 0 where that is still to be painted. */
  readonly regions: readonly number[];
  /** In the engine's order: rows, columns, boxes or regions by their first cells, diagonals, windows. */
  readonly units: readonly Unit[];
  /** Each cell's place in the list of cages, or -1. */
  readonly cageOf: readonly number[];
  /** For each cell, the others that cannot have its digit. */
  readonly peers: readonly (readonly Cell[])[];
}

const WINDOW_CORNERS = [10, 14, 46, 50];

function regionsOf(rules: Rules): number[] {
  const size = sizeOf(rules);
  const high = boxRows(size) ?? 1;
  const box = (cell: Cell) =>
    Math.floor(cell / size / high) * high + Math.floor(((cell % size) * high) / size) + 1;
  return upTo(size * size).map((cell) =>
    rules.regions ? digitAt(rules.regions, cell) : box(cell),
  );
}

function unitsOf(rules: Rules, regions: readonly number[]): Unit[] {
  const size = sizeOf(rules);
  const several = (kind: UnitKind, count: number, cell: (unit: number, at: number) => Cell) =>
    upTo(count).map((unit) => ({
      kind,
      number: unit + 1,
      cells: upTo(size).map((at) => cell(unit, at)),
    }));
  const region = (number: number): Unit => ({
    kind: rules.regions ? "region" : "box",
    number,
    cells: upTo(size * size).filter((cell) => regions[cell] === number),
  });
  return [
    ...several("row", size, (row, at) => row * size + at),
    ...several("column", size, (column, at) => at * size + column),
    ...[...new Set(regions)].filter(Boolean).map(region),
    ...several("diagonal", rules.diagonals ? 2 : 0, (isRising, row) =>
      isRising ? row * size + size - 1 - row : row * size + row,
    ),
    ...several(
      "window",
      rules.windows ? 4 : 0,
      (window, at) => (WINDOW_CORNERS[window] ?? 0) + Math.floor(at / 3) * 9 + (at % 3),
    ),
  ];
}

function build(rules: Rules): Layout {
  const [size, regions, cages] = [sizeOf(rules), regionsOf(rules), rules.cages ?? []];
  const [cells, units] = [upTo(size * size), unitsOf(rules, regions)];
  const isAMoveApart = (one: Cell, other: Cell) => {
    const down = Math.abs(Math.floor(one / size) - Math.floor(other / size));
    const product = down * Math.abs((one % size) - (other % size));
    return (rules.knight && product === 2) || (rules.king && product === 1);
  };
  const peers = cells.map((cell) => new Set(cells.filter((other) => isAMoveApart(cell, other))));
  for (const group of [...units, ...cages])
    for (const cell of group.cells) for (const other of group.cells) peers[cell]?.add(other);
  return {
    size,
    regions,
    units,
    cageOf: cells.map((cell) => cages.findIndex((cage) => cage.cells.includes(cell))),
    peers: peers.map((all, cell) => [...all].filter((other) => other !== cell)),
  };
}

const layouts = new WeakMap<Rules, Layout>();

export function layoutOf(rules: Rules): Layout {
  const layout = layouts.get(rules) ?? build(rules);
  layouts.set(rules, layout);
  return layout;
}

export function cageAt(rules: Rules, cell: Cell): Cage | undefined {
  return rules.cages?.[layoutOf(rules).cageOf[cell] ?? -1];
}

/** The mask of the digits that no peer of a blank cell holds. A filled cell has none. */
export function allowedAt(rules: Rules, grid: Grid, cell: Cell): number {
  if (digitAt(grid, cell)) return 0;
  const { size, peers } = layoutOf(rules);
  const taken = (peers[cell] ?? []).reduce((mask, peer) => mask | (1 << digitAt(grid, peer)), 0);
  return ~(taken >> 1) & allDigits(size);
}

/** The cells whose digit a peer has too, and those of a full cage that misses its sum. */
export function clashingCells(rules: Rules, grid: Grid): Cell[] {
  const repeats = layoutOf(rules).peers.flatMap((peers, cell) =>
    grid[cell] !== "." && peers.some((peer) => grid[peer] === grid[cell]) ? cell : [],
  );
  const misses = ({ sum, cells }: Cage) => {
    const digits = cells.map((cell) => digitAt(grid, cell));
    return sum && digits.every(Boolean) && digits.reduce((a, b) => a + b) !== sum;
  };
  return [...repeats, ...(rules.cages ?? []).filter(misses).flatMap(({ cells }) => cells)];
}

/** Whether a grid is full and breaks no rule. */
export function isSolution(rules: Rules, grid: Grid): boolean {
  return !grid.includes(".") && !clashingCells(rules, grid).length;
}

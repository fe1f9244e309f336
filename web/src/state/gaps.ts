/** What is still missing from a puzzle that is being entered, or cannot be right in it. */

import { type Cell, digitsUpTo, FEWEST_CLUES, filledCells, place } from "./grid";
import { layoutOf } from "./layout";
import type { Position } from "./position";
import { type Cage, isClassic, type Rules, sizeOf } from "./rules";

export type Gap =
  | { readonly kind: "unpainted" | "uncaged" | "unsummed"; readonly count: number }
  | {
      readonly kind: "region";
      readonly region: number;
      readonly count: number;
      readonly size: number;
    }
  /** No different digits fill this cage. */
  | { readonly kind: "cage"; readonly cage: Cage; readonly size: number }
  | { readonly kind: "total"; readonly total: number; readonly wanted: number };

function counted(kind: "unpainted" | "uncaged" | "unsummed", count: number): Gap[] {
  return count ? [{ kind, count }] : [];
}

/** How many cells each region has, from region 1 on. */
export function regionSizes(rules: Rules): number[] {
  const { size, regions } = layoutOf(rules);
  return digitsUpTo(size).map((region) => regions.filter((one) => one === region).length);
}

/** While there is any of these, the engine cannot be asked. The worst comes first. */
export function regionGaps(rules: Rules): Gap[] {
  if (!rules.regions) return [];
  const size = sizeOf(rules);
  const unpainted = size * size - filledCells(rules.regions).length;
  const wrong = regionSizes(rules).flatMap((count, index): Gap[] =>
    count > size || (count < size && !unpainted)
      ? [{ kind: "region", region: index + 1, count, size }]
      : [],
  );
  return [...wrong, ...counted("unpainted", unpainted)];
}

export function isAnswerable(rules: Rules): boolean {
  return !regionGaps(rules).length;
}

export function isPossible({ sum, cells: { length } }: Cage, size: number): boolean {
  const least = (length * (length + 1)) / 2;
  return length <= size && (!sum || (sum >= least && sum <= least + length * (size - length)));
}

/** A puzzle may well leave cells with no cage, or cages with no sum. The other gaps leave no solution. */
export function cageGaps(rules: Rules): Gap[] {
  const { cages } = rules;
  if (!cages) return [];
  const { size, cageOf } = layoutOf(rules);
  const missing = [
    ...counted("uncaged", cageOf.filter((cage) => cage < 0).length),
    ...counted("unsummed", cages.filter(({ sum }) => !sum).length),
  ];
  const total = cages.reduce((all, { sum }) => all + (sum ?? 0), 0);
  const wanted = (size * size * (size + 1)) / 2;
  return [
    ...cages.flatMap((cage): Gap[] =>
      isPossible(cage, size) ? [] : [{ kind: "cage", cage, size }],
    ),
    ...(missing.length || total === wanted ? missing : [{ kind: "total", total, wanted } as const]),
  ];
}

/** Whether some cells reach from the top of the board to the bottom. */
export function spansBoard(cells: readonly Cell[], size: number): boolean {
  const rows = new Set(cells.map((cell) => place(cell, size)[0]));
  // A symmetrical puzzle whose first row is empty has an empty last row too.
  const hasEnds = rows.has(1) ? rows.has(size) : rows.has(2) && rows.has(size - 1);
  return hasEnds && 3 * rows.size >= 2 * size;
}

/** With fewer clues than this, a puzzle is taken to be still on its way in. */
export function fewestClues(rules: Rules): number {
  return isClassic(rules) ? FEWEST_CLUES : sizeOf(rules) - 1;
}

/** Whether there is enough for a whole puzzle: all of its cages, or clues from top to bottom. */
export function looksComplete({ rules, clues }: Position): boolean {
  if (rules.cages) return !cageGaps(rules).length;
  const cells = filledCells(clues);
  return cells.length >= fewestClues(rules) && spansBoard(cells, sizeOf(rules));
}

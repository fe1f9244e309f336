/** A puzzle with several solutions: the cells in which they differ. */

import { live } from "../engine/live";
import { full } from "../engine/workers";
import { isAnswerable } from "../state/gaps";
import { type Cell, digitsOf } from "../state/grid";
import { isClassic } from "../state/rules";
import { start } from "../state/store";
import { stepsFor } from "./diagnosis";
import { t } from "./messages";
import type { Scene } from "./view";

/** For each cell, a mask of the digits that it has in some solution. `null` if that takes too long. */
export const possibleDigits = live(
  full.long,
  () => (isAnswerable(start.value.rules) ? start.value : undefined),
  async (jobs, puzzle) =>
    (await jobs.possibleDigits(
      puzzle,
      isClassic(puzzle.rules) ? undefined : stepsFor(puzzle.rules),
    )) ?? null,
);

/** Shades those cells, and gives none of their digits away. */
export function differencesScene(): Required<Pick<Scene, "cellClass" | "cellNote">> {
  const masks = possibleDigits.value;
  const differs = (cell: Cell) => digitsOf(masks?.[cell] ?? 0).length > 1;
  return {
    cellClass: (cell) => (differs(cell) ? "strong" : ""),
    cellNote: (cell) => (differs(cell) ? t().differs : ""),
  };
}

import * as wasm from "../../../wasm/ringdoku.js";
import { type Cell, DIGITS, type Grid, withDigit } from "../../grid";

/** `null` stands for no solution, since `undefined` is an answer that has not come yet. */
export type Best = wasm.PageBest | null;

function best(puzzle: Grid, lowest: boolean): Best {
  return wasm.page_best(puzzle, lowest) ?? null;
}

/** The best with each of the nine digits in one cell. */
function bestByDigit(puzzle: Grid, cell: Cell, lowest: boolean): Best[] {
  return DIGITS.map((digit) => best(withDigit(puzzle, cell, digit), lowest));
}

export const jobs = { rings: wasm.page_rings, best, bestByDigit };

import * as wasm from "../../../wasm/ringdoku.js";
import type { Grid } from "../../grid";

export interface Tally {
  count: number;
  /** Whether these are all the solutions. */
  exact: boolean;
}

const SLICE_MS = 25;
const STRIDE = 5000;

let counting: { puzzle: Grid; solutions: wasm.PageCount; count: number } | undefined;

/** Counts on for one slice. The count of the last puzzle is kept, so it can stop and resume. */
function countOn(puzzle: Grid): Tally {
  if (counting?.puzzle !== puzzle) {
    counting?.solutions.free();
    counting = { puzzle, solutions: new wasm.PageCount(puzzle), count: 0 };
  }
  const end = performance.now() + SLICE_MS;
  let found: number;
  do {
    found = counting.solutions.advance(STRIDE);
    counting.count += found;
  } while (found === STRIDE && performance.now() < end);
  return { count: counting.count, exact: found < STRIDE };
}

export const jobs = {
  answer: wasm.page_answer,
  solution: wasm.page_solution,
  possibleDigits: wasm.page_possible_digits,
  addedClues: wasm.page_added_clues,
  diagnosis: wasm.page_diagnosis,
  countOn,
};

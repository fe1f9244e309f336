/** Rates a puzzle a few steps at a time, since a hard one may take seconds. */

import { Walker } from "../../../../package/wasm/full/binding.js";
import type { Grid, Position, Rating } from "../records";

const STEPS_A_SLICE = 30;

let current: { key: string; walker: Walker | undefined } | undefined;

/** Goes on with the puzzle of the last call, or starts on another. `solution` is its only one. */
function rateOn(puzzle: Position, solution: Grid): { answer: Rating } | undefined {
  const key = JSON.stringify(puzzle);
  if (current?.key !== key) {
    current?.walker?.free();
    current = { key, walker: Walker.start(puzzle, solution) };
  }
  const stretch = current.walker?.advance(STEPS_A_SLICE);
  if (!stretch || (stretch.rating !== "beyond" && stretch.frames.at(-1)?.step)) return undefined;
  return { answer: stretch.rating };
}

export const ratingJobs = { rateOn };

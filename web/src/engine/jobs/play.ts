/** Hints, new puzzles, and a game as text. */

import {
  cageCombinations,
  generate,
  generateTarget,
  generateVariant,
  review,
  Walker,
  write,
  writeGrid,
  writeLink,
} from "../../../../package/wasm/full/binding.js";
import type { Frame, Grid, NewPuzzle, Position, Rule, Stretch } from "../records";

/** A stretch also ends with any step that was slow to find. */
const STEPS_A_STRETCH = 30;

/** The board of a position, and the next step. Nothing if it has a mistake. */
function hint(position: Position, solution?: Grid): Frame | undefined {
  const walker = Walker.start(position, solution);
  const frame = walker?.advance(1).frames[0];
  walker?.free();
  return frame;
}

let walker: Walker | undefined;

/** The first stretch of the walk from `start`, or without it the next stretch. */
function walk(start?: Position, solution?: Grid): Stretch | undefined {
  if (start) {
    walker?.free();
    walker = Walker.start(start, solution);
  }
  return walker?.advance(STEPS_A_STRETCH);
}

/** `null` means that no grid of this size obeys these rules. */
function generateUnder(
  seed: number,
  size: number,
  rules: Rule[],
  difficulty: string,
  symmetric: boolean,
  attempts: number,
): NewPuzzle | undefined | null {
  try {
    return generateVariant(seed, size, rules.join(), difficulty, symmetric, attempts);
  } catch (thrown) {
    if (thrown instanceof RangeError) return null;
    throw thrown;
  }
}

export const playJobs = {
  review,
  hint,
  walk,
  cageCombinations,
  generate,
  generateUnder,
  generateTarget,
  write,
  writeGrid,
  writeLink,
};

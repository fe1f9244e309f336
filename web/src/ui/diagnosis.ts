/** Why the puzzle on the board does not have exactly one solution. */

import { live } from "../engine/live";
import { full } from "../engine/workers";
import { isAnswerable } from "../state/gaps";
import { isClassic, type Rules, sizeOf } from "../state/rules";
import { start } from "../state/store";

/**
 * The steps that one question about nearby puzzles may take, which is a second or two. A step on a
 * larger grid takes longer. Classic rules never come near their limit.
 */
export function stepsFor(rules: Rules): number {
  return isClassic(rules) ? 3_000_000 : Math.round(40_000_000 / sizeOf(rules) ** 2);
}

export const diagnosis = live(
  full.long,
  () => (isAnswerable(start.value.rules) ? start.value : undefined),
  (jobs, puzzle) => jobs.diagnose(puzzle, stepsFor(puzzle.rules)),
);

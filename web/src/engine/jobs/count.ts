/** Diagnoses, counts, and answers within marks. A proper puzzle of clues needs none of these. */

import * as wasm from "../../../../package/wasm/full/binding.js";
import type { Bounded, Counted, Estimate, Position } from "../records";

export interface Progress {
  /** The count, once it is whole. */
  count?: bigint | undefined;
  /** The solutions that have been found, where they are counted one by one. */
  atLeast?: bigint;
  isTooOpen?: boolean;
  /** The share of the work that is done, and roughly how long all of it takes. */
  share: number;
  milliseconds: number;
}

const SLICE_MS = 25;

/** The first solutions are listed, and these walks take about as long again. */
const LISTED = 1000;
const ROUGH_WALKS = 200;

export type QuickCount = Counted & { estimate?: Estimate };

/** As much of a count as there is time for on every key. */
function countQuickly(puzzle: Position): QuickCount {
  const counted = wasm.count(puzzle, LISTED);
  return counted.capped ? { ...counted, estimate: wasm.estimate(puzzle, ROUGH_WALKS) } : counted;
}

let last: { key: string; counter: wasm.Counter | undefined } | undefined;

/**
 * Counts on for one slice, unless the whole would take more than `mostMilliseconds`. The last
 * puzzle's count is kept, so it can stop and resume.
 */
function countOn(puzzle: Position, mostMilliseconds: number): Progress {
  const key = JSON.stringify(puzzle);
  if (last?.key !== key) {
    last?.counter?.free();
    last = { key, counter: wasm.Counter.plan(puzzle) };
  }
  const { counter } = last;
  if (!counter) return { isTooOpen: true, share: 0, milliseconds: 0 };
  const [milliseconds, end] = [counter.milliseconds(), performance.now() + SLICE_MS];
  let count: bigint | undefined;
  if (milliseconds <= mostMilliseconds) {
    do count = counter.advance(2);
    while (count === undefined && performance.now() < end);
  }
  return { count, share: counter.progress(), milliseconds };
}

function score(puzzle: Position, lowest: boolean): Bounded | null {
  return wasm.score(puzzle, lowest) ?? null;
}

const { solve, estimate, diagnose, nthSolution, possibleDigits } = wasm;

export const countJobs = {
  solve,
  score,
  diagnose,
  nthSolution,
  possibleDigits,
  estimate,
  countQuickly,
  countOn,
};

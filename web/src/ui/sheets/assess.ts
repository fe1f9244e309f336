/** Solves and rates a puzzle for a sheet. */

import type { Grid, Position, Rating } from "../../engine/records";
import { full, type Jobs } from "../../engine/workers";

/** One hard puzzle must not hold up all the others. */
const MOST_MS = 10_000;

export interface Assessed {
  readonly number: number;
  readonly puzzle: Position;
  /** Its rating, or why it has none. A search that took too long leaves it `unsolved` or `unrated`. */
  readonly standing: Rating | "none" | "multiple" | "unsolved" | "unrated";
  /** Only a puzzle with exactly one solution has an answer. */
  readonly answer?: Grid;
}

async function inSlices<T>(
  signal: AbortSignal,
  slice: (jobs: Jobs<"full">) => Promise<{ answer: T } | undefined>,
): Promise<T | undefined> {
  let deadline: number | undefined;
  do {
    const found = await full.long(slice);
    signal.throwIfAborted();
    if (found) return found.answer;
    // The first slice may have waited for the download.
    deadline ??= performance.now() + MOST_MS;
  } while (performance.now() < deadline);
  return undefined;
}

/** It throws once `signal` is aborted. */
export async function assess(
  number: number,
  puzzle: Position,
  signal: AbortSignal,
): Promise<Assessed> {
  const solved = await inSlices(signal, (jobs) => jobs.solveOn(puzzle));
  if (solved?.verdict !== "unique") {
    return { number, puzzle, standing: solved?.verdict ?? "unsolved" };
  }
  const rating = await inSlices(signal, (jobs) => jobs.rateOn(puzzle, solved.solution));
  return { number, puzzle, standing: rating ?? "unrated", answer: solved.solution };
}

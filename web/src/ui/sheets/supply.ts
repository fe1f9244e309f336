/** Where the puzzles of some sheets come from. */

import type { Position } from "../../state/position";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Numbered {
  /** The number that is printed over it. */
  readonly number: number;
  /** A row that could not be read has none. */
  readonly position: Position | undefined;
}

/** Puzzles that exist already. The user chooses a range of them. */
export interface Stock {
  readonly count: number;
  take(skipped: number, count: number): Numbered[];
}

/** New puzzles. The user chooses how many, and how hard. */
export interface Maker {
  /** Gives a puzzle, or words for why it could not. It throws once `signal` is aborted. */
  make(difficulty: Difficulty, signal: AbortSignal): Promise<Position | (() => string)>;
}

export type Supply = Stock | Maker;

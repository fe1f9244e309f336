/** Reading the core's steps. */

import type { PlayReview, PlayStep } from "../../../wasm/ringdoku.js";
import type { Cell } from "../../grid";

export type { PlayFrame as Frame } from "../../../wasm/ringdoku.js";
export type Review = PlayReview;
export type Step = PlayStep;
export type Technique = Step["technique"];
export type Rating = NonNullable<Review["rating"]>;

/** A digit in a cell, as nine times the cell plus the digit less one. */
export type Candidate = number;

export function candidate(cell: Cell, digit: number): Candidate {
  return 9 * cell + digit - 1;
}

export function cellOf(candidate: Candidate): Cell {
  return Math.floor(candidate / 9);
}

export function digitOf(candidate: Candidate): number {
  return (candidate % 9) + 1;
}

/** The cells of some candidates, each once, in their order. */
export function cellsIn(candidates: readonly Candidate[]): Cell[] {
  return [...new Set(candidates.map(cellOf))];
}

/** The digits of some candidates, each once, lowest first. */
export function digitsIn(candidates: readonly Candidate[]): number[] {
  return [...new Set(candidates.map(digitOf))].sort();
}

/** Whether the pattern reads "if the first is false, the second is true, so the third is false…". */
export function isChain({ technique }: Step): boolean {
  return technique === "chain" || technique === "xy-wing" || technique === "w-wing";
}

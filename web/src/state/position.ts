/** What is written on a board. The type and its meaning are the core's. */

import type { Position } from "../engine/records";
import { allDigits, emptyGrid, type Grid, isEmpty } from "./grid";
import { CLASSIC, isDrawn, type Rules, sameRules, sizeOf } from "./rules";

export type { Position };

/** A mask of digits for each cell. */
export type Masks = readonly number[];

export function noMarks(size: number): Masks {
  return Array(size * size).fill(0);
}

export function anyDigit(size: number): Masks {
  return Array(size * size).fill(allDigits(size));
}

export function noWork(rules: Rules) {
  const size = sizeOf(rules);
  return { entries: emptyGrid(size), notes: noMarks(size), ruledOut: noMarks(size) };
}

export function unplayed(clues: Grid, rules = CLASSIC): Position {
  return { rules, clues, candidates: anyDigit(sizeOf(rules)), ...noWork(rules) };
}

/** The position alone, of something that has more fields. */
export function positionOf(position: Position): Position {
  const { rules, clues, candidates, entries, notes, ruledOut } = position;
  return { rules, clues, candidates, entries, notes, ruledOut };
}

/** The puzzle, without the player's work. */
export function startOf({ rules, clues, candidates }: Position): Position {
  return { rules, clues, candidates, ...noWork(rules) };
}

/** Whether candidates are a part of the puzzle. */
export function isSukaku({ rules, candidates }: Position): boolean {
  const all = allDigits(sizeOf(rules));
  return candidates.some((mask) => mask !== all);
}

/** A size, or a rule that is only switched on, is no puzzle yet. */
export function hasPuzzle(position: Position): boolean {
  return !isEmpty(position.clues) || isDrawn(position.rules) || isSukaku(position);
}

export function isMarked({ notes, ruledOut }: Position): boolean {
  return notes.some(Boolean) || ruledOut.some(Boolean);
}

export function isPlayed(position: Position): boolean {
  return !isEmpty(position.entries) || isMarked(position);
}

function sameMasks(a: Masks, b: Masks): boolean {
  return a === b || a.every((mask, cell) => mask === b[cell]);
}

export function samePuzzle(a: Position, b: Position): boolean {
  return (
    a.clues === b.clues && sameRules(a.rules, b.rules) && sameMasks(a.candidates, b.candidates)
  );
}

export function samePosition(a: Position, b: Position): boolean {
  const sameMarks = sameMasks(a.notes, b.notes) && sameMasks(a.ruledOut, b.ruledOut);
  return samePuzzle(a, b) && a.entries === b.entries && sameMarks;
}

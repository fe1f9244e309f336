/**
 * What the pencil does to a cell's notes, and to the candidates that are ruled out.
 *
 * A mark that a peer's digit rules out is hidden rather than erased, so that it comes back if that
 * digit goes.
 */

import { bit, type Cell, merge, withMask } from "./grid";
import { allowedAt } from "./layout";
import { isSukaku, type Masks, type Position } from "./position";

/** The marks of every cell. */
export type Marks = Pick<Position, "notes" | "ruledOut">;

export function allowed({ rules, clues, entries, candidates }: Position, cell: Cell): number {
  return allowedAt(rules, merge(clues, entries), cell) & (candidates[cell] ?? 0);
}

/** The puzzle's candidates that have not been ruled out. */
function left({ candidates, ruledOut }: Position, cell: Cell): number {
  return (candidates[cell] ?? 0) & ~(ruledOut[cell] ?? 0);
}

/** A sukaku shows its candidates wherever the player has no notes. */
function pencilled(position: Position): Masks {
  const { notes } = position;
  return isSukaku(position) ? notes.map((mask, cell) => mask || left(position, cell)) : notes;
}

export function visibleMarks(position: Position): number[] {
  return pencilled(position).map((mask, cell) => mask && mask & allowed(position, cell));
}

export function withCellMarks(marks: Marks, cell: Cell, notes: number, ruledOut: number): Marks {
  return {
    notes: withMask(marks.notes, cell, notes),
    ruledOut: withMask(marks.ruledOut, cell, ruledOut),
  };
}

/** The marks once an allowed digit has been pencilled in or taken off. */
export function toggled(position: Position, cell: Cell, digit: number): Marks {
  const [notes, ruledOut] = [pencilled(position)[cell] ?? 0, position.ruledOut[cell] ?? 0];
  const [candidates, own] = [allowed(position, cell), bit(digit)];
  const visible = notes & candidates;
  if (!(visible & own)) return withCellMarks(position, cell, notes | own, ruledOut & ~own);
  if (visible === own) return withCellMarks(position, cell, 0, 0);
  // Taking a digit off a cell that shows all its candidates rules it out.
  if (visible !== (candidates & ~ruledOut))
    return withCellMarks(position, cell, notes & ~own, ruledOut);
  return withCellMarks(position, cell, left(position, cell) & ~own, ruledOut | own);
}

/** The marks once a hint has removed a digit. Without notes to keep, the cell shows all that is left. */
export function withRemoved(position: Position, cell: Cell, digit: number): Marks {
  const kept = (position.notes[cell] ?? 0) & ~bit(digit);
  const notes = kept & allowed(position, cell) ? kept : left(position, cell) & ~bit(digit);
  return withCellMarks(position, cell, notes, (position.ruledOut[cell] ?? 0) | bit(digit));
}

/** Notes of every candidate that has not been ruled out. */
export function filledNotes(position: Position): number[] {
  return [...position.clues].map((clue, cell) => (clue === "." ? left(position, cell) : 0));
}

/** Whether some cell's notes leave out a candidate that has not been ruled out. */
export function hasPartialNotes(position: Position): boolean {
  return visibleMarks(position).some(
    (visible, cell) => visible && allowed(position, cell) & left(position, cell) & ~visible,
  );
}

/**
 * Saved state of release 1.0: one text, `{ version: 1, current, earlier, language, theme }`.
 *
 * It is read and never changed, since a tab of that release may still be using it.
 */

import { type Fields, fieldsIn, masks, readPuzzle } from "./format";
import { ALL_DIGITS, EMPTY } from "./grid";
import { allowed } from "./marks";
import { isPlayed, noMarks } from "./position";
import { isBlank, type Puzzle } from "./puzzle";

export const FORMAT_1_KEY = "ringdoku";
/** That text as it was when it was last taken in. */
export const MIGRATED_KEY = "ringdoku.2.migrated";

function converted(saved: Fields): Puzzle | undefined {
  const puzzle = readPuzzle({ clues: saved.clues, entries: saved.entries, view: saved.view });
  if (!puzzle) return undefined;
  const [marks, removed] = [masks(saved.marks) ?? noMarks(9), masks(saved.removed) ?? noMarks(9)];
  // A removal counts only where the other marks show that it is one.
  const ruledOut = marks.map((kept, cell) => {
    const [gone, candidates] = [removed[cell] ?? 0, allowed(puzzle, cell)];
    if (kept && (kept | gone) === ALL_DIGITS) return ALL_DIGITS & ~kept;
    return kept && candidates && !(candidates & ~kept & ~gone) ? gone : 0;
  });
  const notes = marks.map((kept, cell) => (ruledOut[cell] ? ALL_DIGITS & ~ruledOut[cell] : kept));
  // Play and Target shared one grid of entries, so each gets it unless the view settles whose it is.
  const { view, entries } = puzzle;
  const isAttemptOnly = view === "target" && !marks.some(Boolean);
  const game = { ...puzzle, notes, ruledOut, entries: isAttemptOnly ? EMPTY : entries };
  return {
    ...game,
    attempt: view === "play" ? EMPTY : entries,
    trying: view === "target" && entries !== EMPTY,
    concealed: view === "play" || (isPlayed(game) && view === "watch"),
    // Nothing tells typed clues from pasted ones, so none may be dropped.
    typed: true,
  };
}

function savedIn(json: string | null): unknown[] {
  const { version, current, earlier } = fieldsIn(json);
  return version === 1 ? [current, ...(Array.isArray(earlier) ? earlier : [])] : [];
}

/** The puzzles of `json` that `before` lacked, the latest first. They have no ids or times. */
export function newPuzzlesIn(json: string | null, before: string | null): Puzzle[] {
  const taken = savedIn(before).map((saved) => JSON.stringify(saved));
  return savedIn(json)
    .filter((saved) => !taken.includes(JSON.stringify(saved)))
    .flatMap((saved) => converted(Object(saved)) ?? [])
    .filter((puzzle) => !isBlank(puzzle));
}

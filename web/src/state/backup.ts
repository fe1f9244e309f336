/**
 * All saved puzzles as one file: `{ format, version, puzzles }`, each puzzle as storage has it.
 *
 * Every release must open the files in web/tests/fixtures. Storage lets a damaged field fall back
 * alone, but a file is taken whole or not at all, since its owner may have a good one.
 */

import { BACKUP_FORMAT, type Fields, fieldsIn, readPuzzle, writePuzzle } from "./format";
import { type Library, latestFirst } from "./library";
import { positionOf } from "./position";
import { isBlank, type Puzzle } from "./puzzle";
import { keyOf } from "./rules";
import type { Moment } from "./session";

const VERSION = 1;
/** About three times what a browser's storage holds. */
export const MAX_BACKUP_MEGABYTES = 16;
/** Nobody steps through this many solutions, and finding a much later one would stall the engine. */
const MAX_NTH = 100_000;

export type BackupFault = "not-a-backup" | "later-version" | "damaged";

export function writeBackup(library: Library): string {
  const puzzles = latestFirst(library).map((puzzle) => writePuzzle(puzzle));
  return `{"format":"${BACKUP_FORMAT}","version":${VERSION},"puzzles":[\n${puzzles.join(",\n")}\n]}\n`;
}

/** The puzzle, if every field was read just as the file has it. */
function readExactly(saved: Fields): Puzzle | undefined {
  const puzzle = readPuzzle(saved);
  const isKept = ([name, value]: [string, unknown]) =>
    JSON.stringify(puzzle?.[name as keyof Puzzle]) === JSON.stringify(value);
  return puzzle && puzzle.nth <= MAX_NTH && Object.entries(saved).every(isKept)
    ? puzzle
    : undefined;
}

export function readBackup(text: string): Puzzle[] | BackupFault {
  const { format, version, puzzles } = fieldsIn(text);
  if (format !== BACKUP_FORMAT) return text.includes(BACKUP_FORMAT) ? "damaged" : "not-a-backup";
  if (typeof version === "number" && version > VERSION) return "later-version";
  if (version !== VERSION || !Array.isArray(puzzles)) return "damaged";
  const read: Puzzle[] = [];
  for (const saved of puzzles) {
    const puzzle = readExactly(Object(saved));
    if (!puzzle) return "damaged";
    if (!isBlank(puzzle)) read.push(puzzle);
  }
  return read;
}

/** Those of `puzzles` that the library lacks. They get new ids, and so can replace nothing. */
export function missingFrom(library: Library, puzzles: Puzzle[], moment: Moment): Puzzle[] {
  const nameOf = (puzzle: Puzzle) =>
    JSON.stringify([{ ...positionOf(puzzle), rules: keyOf(puzzle.rules) }, puzzle.attempt]);
  const known = new Set([...library.values()].map(nameOf));
  return puzzles.flatMap((puzzle, index) => {
    const key = nameOf(puzzle);
    if (known.has(key)) return [];
    known.add(key);
    // A wrong clock on another device must not pin its puzzles to the top of the list.
    const touched = Math.min(puzzle.touched, moment.time);
    return { ...puzzle, id: `${moment.newId}-${index}`, touched };
  });
}

/** Answers that are pasted while somebody tries the puzzle. */

import { batch } from "@preact/signals-core";
import { clues } from "../../state/classic";
import { type Cell, cellName, EMPTY, filledCells, type Grid, without } from "../../state/grid";
import { open, startAfresh } from "../../state/opening";
import type { Position } from "../../state/position";
import { isClassic } from "../../state/rules";
import { edit } from "../../state/session";
import { act, board, set } from "../../state/store";
import { notify, UNDO } from "../../ui/notice";
import { t } from "./messages";

/** No puzzle is set with this many clues, so such a paste is an answer, however wrong. */
const NEARLY_FULL = 64;
/** An answer with a slip changes few of the clues. Another puzzle changes eight in nine. */
const MOST_CHANGED = 0.25;

/** The first cell in which an attempt has another digit than the clue. */
export function changedClue(puzzle: Grid, attempt: Grid): Cell | undefined {
  return filledCells(puzzle).find(
    (cell) => attempt[cell] !== "." && attempt[cell] !== puzzle[cell],
  );
}

/** Whether a grid adds to the clues and keeps nearly all that it repeats, as no other puzzle would. */
function fits(puzzle: Grid, grid: Grid): boolean {
  const repeated = filledCells(puzzle).filter((cell) => grid[cell] !== ".");
  const changed = repeated.filter((cell) => grid[cell] !== puzzle[cell]);
  const adds = without(grid, puzzle) !== EMPTY;
  return puzzle !== EMPTY && adds && changed.length <= repeated.length * MOST_CHANGED;
}

/** A file may well be a test case with few blanks, so being nearly full does not make it an answer. */
function isAnswerTo(puzzle: Grid, grid: Grid, isFile: boolean): boolean {
  const isNearlyFull = grid !== puzzle && filledCells(grid).length >= NEARLY_FULL;
  return fits(puzzle, grid) || (isNearlyFull && !isFile);
}

function enter(answer: Grid, isFile: boolean): void {
  const { clues: puzzle, attempt: before } = board.value;
  // A digit that changes a clue stays in the attempt, so that the verdict goes on saying so.
  const attempt = answer.replace(/\d/g, (digit, cell: Cell) =>
    digit === puzzle[cell] ? "." : digit,
  );
  const replaces = filledCells(before).some((cell) => before[cell] !== attempt[cell]);
  // The user has not seen a file's digits, so they start a new attempt and the earlier one is kept.
  const goesBeside = replaces && isFile;
  batch(() => {
    if (goesBeside) act(startAfresh);
    act(edit({ attempt }));
  });

  const changed = changedClue(puzzle, attempt);
  const text = () =>
    [
      changed !== undefined && t().changesClue(cellName(changed)),
      replaces && (goesBeside ? t().attemptKept : t().attemptReplaced),
    ]
      .filter(Boolean)
      .join(" ");
  const offer = replaces && !goesBeside ? UNDO : undefined;
  if (text()) notify({ text, error: changed !== undefined, offer });
}

/** `answer` is a grid that the text labelled as one, under `pasted` if that is there too. */
export function takePaste(
  pasted: Position | undefined,
  answer: Grid | undefined,
  isFile: boolean,
): boolean {
  const { trying, goal } = board.value;
  if (!trying || (pasted && !isClassic(pasted.rules))) return false;
  if (answer && pasted) {
    batch(() => {
      act(open(pasted, { view: "target" }));
      set({ trying, goal });
    });
  }
  const isAnswer = pasted && isAnswerTo(clues.value, pasted.clues, isFile);
  const grid = answer ?? (isAnswer ? pasted.clues : undefined);
  if (grid) enter(grid, isFile);
  return Boolean(grid);
}

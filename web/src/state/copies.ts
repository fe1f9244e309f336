/**
 * Changing a puzzle's clues or rules keeps the earlier puzzle as a copy, once and not for each key.
 *
 * Only a draft is changed in place: clues that this tab is in the middle of typing. The first change
 * to any other puzzle saves a copy and starts a draft. The draft is over when it is played, left,
 * or not touched for a while, and when it has come to have one solution.
 */

import { filledCells, type Grid } from "./grid";
import { type Library, withoutPuzzle, withPuzzle } from "./library";
import { hasPuzzle, type Position, samePuzzle } from "./position";
import { type Puzzle, sameWriting } from "./puzzle";
import { sameRules } from "./rules";

export interface Draft {
  /** The copy that was saved when this draft began. */
  readonly copy?: Puzzle;
  /** The copy's one solution. Clues that still have this one are no new puzzle. */
  readonly solution?: Grid | undefined;
  /** The draft that the copy was, if it was one. */
  readonly before?: Draft | undefined;
}

/** The part of a session that decides about copies. */
export interface Drafting {
  readonly library: Library;
  /** The puzzle on the board. Other tabs share what is written on it, but have their own modes. */
  readonly board: Puzzle;
  readonly draft?: Draft | undefined;
  /** The last puzzle that the engine found to have one solution. */
  readonly solved?: { readonly puzzle: Position; readonly solution: Grid } | undefined;
}

/** After a pause this long, further typing may be of another puzzle, so the earlier one is kept. */
export const PAUSE_MS = 30 * 60 * 1000;

function isPartOf(part: Grid, whole: Grid): boolean {
  return filledCells(part).every((cell) => part[cell] === whole[cell]);
}

/** The draft's copy, unless it has since been changed or deleted. */
function untouchedCopy({ library, draft }: Drafting): Puzzle | undefined {
  const saved = library.get(draft?.copy?.id ?? "");
  return saved && draft?.copy && sameWriting(saved, draft.copy) ? saved : undefined;
}

/** The state with `next` on the board, and with a copy of the last puzzle if that needs one. */
export function keepingEarlier(state: Drafting, next: Puzzle, copyId: string): Drafting {
  const { library, board, solved } = state;
  const draft = next.touched - board.touched < PAUSE_MS ? state.draft : undefined;
  if (next.id !== board.id || samePuzzle(next, board)) {
    const goesOn = next.id === board.id && sameWriting(board, next);
    return { library, board: next, draft: goesOn ? draft : undefined };
  }

  // A change that is taken back leaves one puzzle, and not two that are alike.
  const last = untouchedCopy(state);
  if (last && sameWriting(last, next)) {
    return {
      library: withoutPuzzle(library, last.id),
      board: { ...next, typed: last.typed, file: last.file },
      draft: draft?.before,
    };
  }

  const solution = solved && samePuzzle(solved.puzzle, board) ? solved.solution : undefined;
  // A printed puzzle often has one solution before its last clues are in.
  const isFinished =
    solution &&
    solution !== draft?.solution &&
    !(isPartOf(board.clues, next.clues) && isPartOf(next.clues, solution));
  if ((draft && !isFinished) || !hasPuzzle(board))
    return { library, board: next, draft: draft ?? {} };

  const isKept = [...library.values()].some((it) => it.id !== board.id && sameWriting(it, board));
  if (isKept) return { library, board: next, draft: { solution } };
  const copy = { ...board, id: copyId };
  return {
    library: withPuzzle(library, copy),
    board: next,
    draft: { copy, solution, before: draft },
  };
}

/** Takes note of the engine's answer. A copy that was only the first part of these clues goes. */
export function noteSolution<State extends Drafting>(puzzle: Position, solution: Grid) {
  return (state: State): State => {
    const { library, board, draft } = state;
    const noted = { ...state, solved: { puzzle, solution } };
    const copy = untouchedCopy(state);
    const isBeginning =
      copy && sameRules(copy.rules, puzzle.rules) && isPartOf(copy.clues, puzzle.clues);
    return isBeginning && draft?.before && samePuzzle(board, puzzle)
      ? { ...noted, library: withoutPuzzle(library, copy.id), draft: draft.before }
      : noted;
  };
}

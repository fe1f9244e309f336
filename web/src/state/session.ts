/** The state of one tab, and the three ways in which it changes: a mode, an edit, another puzzle. */

import { type Drafting, keepingEarlier } from "./copies";
import type { Cell } from "./grid";
import { type Library, withPuzzle } from "./library";
import type { Marks } from "./marks";
import { samePosition, samePuzzle } from "./position";
import { type Modes, type Puzzle, sameWriting, writingOf } from "./puzzle";

/** One step of undo. The two have different ids if it put another puzzle on the board. */
export interface Change {
  readonly from: Puzzle;
  readonly to: Puzzle;
}

export interface Session extends Drafting {
  readonly past: readonly Change[];
  readonly future: readonly Change[];
  /** The keys that have just been typed in a row, if nothing else has happened since. */
  readonly run?: Run | undefined;
  /** The pencil mark that has just been switched, if nothing else has happened since. */
  readonly lastMark?: { cell: Cell; digit: number; before: Marks } | undefined;
  /** Whether the last key was a digit of the selected cage's sum. */
  readonly isTypingSum?: boolean;
}

export interface Run {
  /** The last key moved on, reached the end of the board, went to the next row, or went back. */
  readonly stroke: "advanced" | "ended" | "returned" | "retreated";
  /** The cells that the keys have left behind, and whether they wrote there or only passed. */
  readonly trail: readonly { readonly cell: Cell; readonly isTyped: boolean }[];
}

/** All that an action may know of the world: the time, and an id that nothing has yet. */
export interface Moment {
  readonly time: number;
  readonly newId: string;
}

export type Action = (session: Session, moment: Moment) => Session;

const UNDO_LIMIT = 2000;

export function put(session: Session, puzzle: Puzzle, { time, newId }: Moment): Session {
  const { library, board, draft } = keepingEarlier(session, { ...puzzle, touched: time }, newId);
  const keys = { run: undefined, lastMark: undefined, isTypingSum: false };
  return { ...session, ...keys, board, draft, library: withPuzzle(library, board) };
}

/** Wraps Backspace and undo, which never save a copy, even of a draft that has one solution. */
export function takingBack(action: Action): Action {
  return (session, moment) => ({
    ...action({ ...session, solved: undefined }, moment),
    solved: session.solved,
  });
}

/** Puts an edited or a different puzzle on the board, as one step of undo. */
export function commit(session: Session, puzzle: Puzzle, moment: Moment): Session {
  const { board: from, past } = session;
  const next = put(session, puzzle, moment);
  if (from.id === puzzle.id && sameWriting(from, puzzle)) return next;
  return { ...next, past: [...past.slice(1 - UNDO_LIMIT), { from, to: next.board }], future: [] };
}

export function setModes(modes: Partial<Modes>): Action {
  return (session, moment) => put(session, { ...session.board, ...modes }, moment);
}

export const resumeGame: Action = setModes({ view: "play" });

type Edit = Partial<Omit<Puzzle, "id">>;

/** Changes what is written on the board, along with any modes that belong to the change. */
export function edit(change: Edit | ((board: Puzzle) => Edit)): Action {
  return (session, moment) => {
    const { board } = session;
    let next = { ...board, ...(typeof change === "function" ? change(board) : change) };
    if (!samePuzzle(next, board)) next = { ...next, typed: true, file: "", nth: 0 };
    if (next.notes !== board.notes) next = { ...next, nth: 0 };
    if (next.view === "play" && !samePosition(board, next)) next = { ...next, concealed: true };
    return commit(session, next, moment);
  };
}

/** Takes in the library as other tabs have left it. */
export function follow(session: Session, library: Library): Session {
  const { board } = session;
  const theirs = library.get(board.id);
  if (!theirs || theirs === session.library.get(board.id)) return { ...session, library };
  const isSame = sameWriting(board, theirs);
  return {
    ...session,
    library,
    board: {
      ...board,
      ...writingOf(theirs),
      // A game that another tab has moved in is as much a game here.
      concealed: board.concealed || (!isSame && theirs.concealed),
      nth: samePuzzle(theirs, board) ? board.nth : 0,
      touched: theirs.touched,
    },
    ...(!isSame && { run: undefined, lastMark: undefined }),
    // A draft that another tab has played is over.
    draft: isSame || !samePuzzle(theirs, board) ? session.draft : undefined,
  };
}

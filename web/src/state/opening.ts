/** Putting another puzzle on the board. None of this changes what is written on the last one. */

import { EMPTY, emptyGrid } from "./grid";
import { find, withoutPuzzle, withPuzzle } from "./library";
import {
  hasPuzzle,
  isPlayed,
  noWork,
  type Position,
  positionOf,
  samePuzzle,
  startOf,
  unplayed,
} from "./position";
import { BLANK, type Goal, isBlank, isOutOfPlace, type Puzzle, type ViewName } from "./puzzle";
import { CLASSIC, isClassic, kindOf, type Rules, sizeOf } from "./rules";
import { type Action, commit, type Moment, setModes } from "./session";

/** A blank puzzle with these rules. It is looked at in the way that the last one was. */
export function blankLike(last: Puzzle, rules: Rules, { newId }: Moment): Puzzle {
  const { view, goal, strategy, exhaustive } = last;
  const position = unplayed(emptyGrid(sizeOf(rules)), rules);
  return { ...BLANK, ...position, id: newId, view, goal, strategy, exhaustive };
}

/** Starts a blank classic puzzle, with the first cell selected. */
export const newClassic: Action = (session, moment) => {
  const { board } = session;
  return isBlank(board) && isClassic(board.rules)
    ? setModes({ selected: 0, trying: false })(session, moment)
    : commit(session, blankLike(board, CLASSIC, moment), moment);
};

/** Starts a blank puzzle of the same kind. Asked of one that is blank already, it goes back to classic. */
export const newPuzzle: Action = (session, moment) => {
  const { board } = session;
  return isBlank(board) || isOutOfPlace(board)
    ? newClassic(session, moment)
    : commit(session, blankLike(board, kindOf(board.rules), moment), moment);
};

/** Starts the puzzle on the board once more, beside the work that has been done on it. */
export const startAfresh: Action = (session, moment) => {
  const fresh = {
    ...session.board,
    ...noWork(session.board.rules),
    attempt: EMPTY,
    id: moment.newId,
  };
  return commit(session, fresh, moment);
};

export interface Arrival {
  /** Where to open it. By default a game opens in Play, and bare clues in the present view. */
  readonly view?: ViewName | undefined;
  readonly file?: string | undefined;
  /** Hides Target's best grid, for a try at this score. */
  readonly challenge?: Goal | undefined;
}

/** Finds or starts the puzzle of a paste, a link, an example, a file or the generator. */
export function open(position: Position, arrival: Arrival = {}): Action {
  return (session, moment) => {
    const { board, library } = session;
    const isGame = isPlayed(position);
    const view = arrival.view ?? (isGame ? "play" : board.view);
    const found = !isGame && samePuzzle(position, board) ? board : find(library, position);
    const known = found?.id === board.id ? board : found;
    const start = known ?? { ...blankLike(board, position.rules, moment), ...startOf(position) };
    // If Target is in Try it yourself, the next puzzle opens in that mode too, with the same goal.
    const keepsTrying = board.view === "target" && board.trying && !arrival.view;
    const next: Puzzle = {
      ...start,
      ...(view === "solve" && { typingIn: null }),
      ...(isGame && { ...positionOf(position), typingIn: null }),
      view,
      drawing: null,
      file: arrival.file ?? start.file,
      goal: arrival.challenge ?? (start.trying || arrival.view ? start.goal : board.goal),
      trying: start.trying || Boolean(arrival.challenge) || (keepsTrying && hasPuzzle(position)),
      concealed: start.concealed || isGame || (view === "play" && !known && hasPuzzle(position)),
    };
    return { ...commit(session, next, moment), draft: undefined };
  };
}

export function openForHint(position: Position, file: string): Action {
  return (session, moment) => {
    const opened = open(position, { view: "play", file })(session, moment);
    return setModes({ typingIn: null, concealed: true })(opened, moment);
  };
}

/** In Target, the solution is the best one. */
export function openForSolution(position: Position, file: string): Action {
  return (session, moment) => {
    const view = session.board.view === "target" && isClassic(position.rules) ? "target" : "solve";
    const opened = open(position, { view, file })(session, moment);
    return setModes({ concealed: false, trying: false, goal: session.board.goal })(opened, moment);
  };
}

/** Puts a saved puzzle back on the board, as it was left. */
export function reopen(id: string): Action {
  return (session, moment) => {
    const saved = session.library.get(id);
    return saved && id !== session.board.id ? commit(session, saved, moment) : session;
  };
}

export function remove(id: string): Action {
  return (session, moment) => {
    const left = id === session.board.id ? newPuzzle(session, moment) : session;
    return { ...left, library: withoutPuzzle(left.library, id) };
  };
}

/** Takes back the removal of a puzzle, unless it has come back in some other way. */
export function restore(puzzle: Puzzle): Action {
  return (session) =>
    session.library.has(puzzle.id)
      ? session
      : { ...session, library: withPuzzle(session.library, puzzle) };
}

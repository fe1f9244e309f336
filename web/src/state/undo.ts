/** Undo and redo. They take back this tab's own changes cell by cell, and leave other tabs' be. */

import { samePuzzle } from "./position";
import { type Modes, type Puzzle, writingOf } from "./puzzle";
import { drawnAs, has, kind, RULES, type Rules, sizeOf } from "./rules";
import { type Change, put, type Session, takingBack } from "./session";

/** `now`, with each cell that still is as `from` has it changed to what `to` has. */
function patched<T>(now: ArrayLike<T>, from: ArrayLike<T>, to: ArrayLike<T>): T[] {
  return Array.from(now, (value, cell) => (value === from[cell] ? (to[cell] as T) : value));
}

/** The same for rules, whose parts are each switch, each cell's region, and all the cages as one. */
function patchedRules(now: Rules, from: Rules, to: Rules): Rules {
  const names = RULES.filter((rule) => has(has(now, rule) === has(from, rule) ? to : now, rule));
  const { cages } = JSON.stringify(now.cages) === JSON.stringify(from.cages) ? to : now;
  const regions =
    now.regions && from.regions && to.regions
      ? patched(now.regions, from.regions, to.regions).join("")
      : (now.regions ?? to.regions);
  return drawnAs(kind(sizeOf(now), names), {
    ...(regions && { regions }),
    ...(cages && { cages }),
  });
}

/** The modes in which an edit was made, so that it is seen to go and the next digit is as it was. */
function modesOf({ from, to }: Change): Partial<Modes> {
  const { view, selected, typingIn, drawing, pencil, trying, goal } = to;
  if (!samePuzzle(from, to)) return { selected, typingIn, drawing, nth: 0 };
  if (from.attempt !== to.attempt) return { selected, view, drawing, trying, goal };
  return { selected, view, typingIn, drawing, pencil };
}

function travelled({ board, library }: Session, change: Change): Puzzle {
  const { from, to } = change;
  if (from.id !== to.id) {
    const saved = library.get(to.id);
    return saved ? { ...to, ...writingOf(saved), concealed: saved.concealed } : to;
  }
  const grid = (name: "clues" | "entries" | "attempt") =>
    patched(board[name], from[name], to[name]).join("");
  return {
    ...board,
    rules: patchedRules(board.rules, from.rules, to.rules),
    clues: grid("clues"),
    entries: grid("entries"),
    attempt: grid("attempt"),
    notes: patched(board.notes, from.notes, to.notes),
    ruledOut: patched(board.ruledOut, from.ruledOut, to.ruledOut),
    ...modesOf(change),
  };
}

/** A change as redo is to make it: back to the selection, or the puzzle, as it is being left. */
function toRedo(board: Puzzle, { from, to }: Change): Change {
  const left = from.id === to.id ? { ...to, selected: board.selected } : board;
  return { from, to: left };
}

export const undo = takingBack((session, moment) => {
  const change = session.past.at(-1);
  if (!change) return session;
  return {
    ...put(session, travelled(session, { from: change.to, to: change.from }), moment),
    past: session.past.slice(0, -1),
    future: [...session.future, toRedo(session.board, change)],
  };
});

export const redo = takingBack((session, moment) => {
  const change = session.future.at(-1);
  if (!change) return session;
  const from = change.from.id === change.to.id ? change.from : session.board;
  return {
    ...put(session, travelled(session, change), moment),
    past: [...session.past, { from, to: change.to }],
    future: session.future.slice(0, -1),
  };
});

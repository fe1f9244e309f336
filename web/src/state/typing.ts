/** What a key does to the board, whether it is on the keyboard or the keypad. */

import { fewestClues } from "./gaps";
import { bit, type Cell, digitAt, filledCells, merge, withDigit } from "./grid";
import { allowed, toggled, withCellMarks } from "./marks";
import { inputOf, type Puzzle } from "./puzzle";
import { sizeOf } from "./rules";
import { type Action, edit, type Run, type Session, setModes, takingBack } from "./session";

function lastCell({ clues }: Puzzle): Cell {
  return clues.length - 1;
}

/** The change that writes a digit in a cell, or erases it for 0. */
function writing(board: Puzzle, cell: Cell, digit: number): Partial<Puzzle> {
  const input = inputOf(board);
  const isClue = digitAt(board.clues, cell) > 0;
  if (input === "clue") return { clues: withDigit(board.clues, cell, digit), typingIn: board.view };
  if (input === "attempt") return { attempt: withDigit(board.attempt, cell, isClue ? 0 : digit) };
  if (isClue) return {};
  // The marks stay under an entry, so erasing takes the entry first and the marks second.
  if (digit || digitAt(board.entries, cell))
    return { entries: withDigit(board.entries, cell, digit) };
  return withCellMarks(board, cell, 0, 0);
}

function isPencilling(board: Puzzle, digit: number, otherPen: boolean): boolean {
  return inputOf(board) === "entry" && digit > 0 && board.pencil !== otherPen;
}

/** Whether the digit would be a pencil mark in a blank cell, but a peer holds it already. */
export function isRuledOut(board: Puzzle, digit: number, otherPen: boolean): boolean {
  const isOpen = !digitAt(merge(board.clues, board.entries), board.selected);
  const fits = allowed(board, board.selected) & bit(digit);
  return isPencilling(board, digit, otherPen) && isOpen && !fits;
}

function pencil(digit: number): Action {
  return (session, moment) => {
    const { board, lastMark: last } = session;
    const cell = board.selected;
    if (!(allowed(board, cell) & bit(digit))) return session;
    // A mark that is tapped on and straight off leaves the cell exactly as it was.
    const isTakenBack = last?.cell === cell && last.digit === digit;
    const next = edit(isTakenBack ? last.before : toggled(board, cell, digit))(session, moment);
    const { notes, ruledOut } = board;
    return { ...next, lastMark: { cell, digit, before: { notes, ruledOut } } };
  };
}

/** The run of keys once one more has left the selected cell. */
function runOn({ board, run }: Session, stroke: Run["stroke"], isTyped: boolean): Run {
  const trail = (run?.trail ?? []).filter(({ cell }) => cell !== board.selected);
  return { stroke, trail: [...trail, { cell: board.selected, isTyped }] };
}

/** Types a digit, or a blank for 0. `otherPen` swaps entries and pencil marks for this digit. */
export function type(digit: number, otherPen = false): Action {
  return (session, moment) => {
    const { board } = session;
    const input = inputOf(board);
    if (input === "none") return session;
    if (isPencilling(board, digit, otherPen)) return pencil(digit)(session, moment);
    const cell = board.selected;
    if (input === "entry") return edit(writing(board, cell, digit))(session, moment);
    // A blank after the last cell is dropped, or it would erase the digit just typed there.
    if (!digit && session.run?.stroke === "ended") return session;
    const selected = Math.min(cell + 1, lastCell(board));
    const next = edit({ ...writing(board, cell, digit), selected })(session, moment);
    return { ...next, run: runOn(session, selected === cell ? "ended" : "advanced", true) };
  };
}

/** Selects a cell by a tap or an arrow. */
export function select(cell: Cell): Action {
  return (session, moment) => {
    const { board, run } = session;
    // Clues that were typed through to the last cell are finished, however many solutions they have.
    const isFinished =
      run &&
      board.selected === lastCell(board) &&
      filledCells(board.clues).length >= fewestClues(board.rules);
    return setModes({ selected: cell })(
      isFinished ? { ...session, draft: undefined } : session,
      moment,
    );
  };
}

/** Moves to a later cell as a part of typing. Entries are not typed in runs. */
function passTo(cell: Cell, stroke: Run["stroke"]): Action {
  return (session, moment) => {
    const next = setModes({ selected: cell })(session, moment);
    return inputOf(session.board) === "entry"
      ? next
      : { ...next, run: runOn(session, stroke, false) };
  };
}

/** Moves on, and leaves the cell as it is. */
export const skip: Action = (session, moment) => {
  const { board } = session;
  if (inputOf(board) === "none" || board.selected === lastCell(board)) return session;
  return passTo(board.selected + 1, "advanced")(session, moment);
};

/** Goes to the start of the next row, unless the last cell of a row has just led there. */
export const nextRow: Action = (session, moment) => {
  const { board, run } = session;
  const size = sizeOf(board.rules);
  const column = board.selected % size;
  if (!column && run?.stroke === "advanced")
    return { ...session, run: { ...run, stroke: "returned" } };
  if (board.selected + size > lastCell(board)) return session;
  return passTo(board.selected + size - column, "returned")(session, moment);
};

function eraseAt(cell: Cell): Action {
  return (session, moment) =>
    inputOf(session.board) === "none"
      ? session
      : edit({ ...writing(session.board, cell, 0), selected: cell })(session, moment);
}

export const erase: Action = (session, moment) => eraseAt(session.board.selected)(session, moment);

/**
 * Goes back through a run of keys, erases only what they typed, and stops where they began. With no
 * such run it erases the selected cell.
 */
export const backspace: Action = (session, moment) => {
  if (!session.run) return erase(session, moment);
  const { trail } = session.run;
  const last = trail.at(-1);
  if (!last) return session;
  const back = last.isTyped ? takingBack(eraseAt(last.cell)) : setModes({ selected: last.cell });
  return { ...back(session, moment), run: { stroke: "retreated", trail: trail.slice(0, -1) } };
};

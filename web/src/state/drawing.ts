/** Choosing a puzzle's rules, and drawing its cages and regions. */

import { type Cell, upTo, withDigit } from "./grid";
import { cageAt } from "./layout";
import { blankLike } from "./opening";
import { isPlayed } from "./position";
import type { Drawable, Puzzle } from "./puzzle";
import {
  boxRows,
  type Cage,
  isDrawn,
  kind,
  namesOf,
  type Rule,
  type Rules,
  sizeOf,
  withRule,
} from "./rules";
import { type Action, commit, edit, setModes } from "./session";

/** Another size is another puzzle, so the one on the board stays as it is among the saved ones. */
export function resize(size: number): Action {
  return (session, moment) => {
    const { board } = session;
    const before = sizeOf(board.rules);
    // A size with no boxes had regions whether they were wanted or not.
    const names = namesOf(board.rules).filter((rule) => rule !== "jigsaw" || boxRows(before));
    return size === before
      ? session
      : commit(session, blankLike(board, kind(size, names), moment), moment);
  };
}

/** If cages or regions go with their rule, the puzzle that had them is kept as a copy. */
export function switchRule(rule: Rule, isOn: boolean): Action {
  return (session, moment) => {
    const rules = withRule(session.board.rules, rule, isOn);
    const erases =
      !isOn && (rule === "killer" || rule === "jigsaw") && isDrawn(session.board.rules);
    return edit({ rules })(erases ? { ...session, draft: undefined } : session, moment);
  };
}

export function startDrawing(drawing: Drawable): Action {
  return setModes({ drawing });
}

/** Clues come next, unless a game is under way. */
export const stopDrawing: Action = (session, moment) => {
  const { board } = session;
  const typing = isPlayed(board) ? {} : { typingIn: board.view, selected: 0 };
  return setModes({ drawing: null, ...typing })(session, moment);
};

function ascending(cells: readonly Cell[]): Cell[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}

/** The rules with this cage. Its cells leave any other, and the cages stay in reading order. */
function withCage(rules: Rules, sum: number | undefined, cells: readonly Cell[]): Rules {
  const cage: Cage = { ...(sum && { sum }), cells: ascending(cells) };
  const cages = [...(withoutCells(rules, cells).cages ?? []), cage];
  return { ...rules, cages: cages.sort((a, b) => Math.min(...a.cells) - Math.min(...b.cells)) };
}

function withoutCells(rules: Rules, cells: readonly Cell[]): Rules {
  const rest = (cage: Cage) => ({ ...cage, cells: cage.cells.filter((it) => !cells.includes(it)) });
  return { ...rules, cages: (rules.cages ?? []).map(rest).filter((cage) => cage.cells.length) };
}

/** A stroke from a cell of a cage adds to that cage, and any other makes a new one. */
export function withCageStroke(rules: Rules, stroke: readonly Cell[]): Rules {
  const begun = cageAt(rules, stroke[0] ?? -1);
  return withCage(rules, begun?.sum, [...(begun?.cells ?? []), ...stroke]);
}

export function withPaint(rules: Rules, stroke: readonly Cell[], region: number): Rules {
  const paint = (regions: string, cell: Cell) => withDigit(regions, cell, region);
  return { ...rules, regions: stroke.reduce(paint, rules.regions ?? "") };
}

/** One stroke is one step of undo, and its last cell is selected. */
function stroked(change: (rules: Rules) => Rules, stroke: readonly Cell[]): Action {
  return edit(({ rules, selected }) => ({
    rules: change(rules),
    selected: stroke.at(-1) ?? selected,
  }));
}

export function drawCage(stroke: readonly Cell[]): Action {
  return stroked((rules) => withCageStroke(rules, stroke), stroke);
}

/** Region 0 takes the paint off. */
export function paint(stroke: readonly Cell[], region: number): Action {
  return stroked((rules) => withPaint(rules, stroke, region), stroke);
}

/** Paints the selected cell, as a digit would fill it. */
export function paintAndMoveOn(region: number): Action {
  return edit(({ rules, clues, selected }) => ({
    rules: withPaint(rules, [selected], region),
    selected: Math.min(selected + 1, clues.length - 1),
  }));
}

/**
 * Until the selected cage has its sum, a tap adds a free cell to it or takes one of its own away.
 * After that, a tap on a free cell starts the next cage. A tap on another cage selects that.
 */
export function tapCage(cell: Cell): Action {
  return (session, moment) => {
    const { rules, selected } = session.board;
    const [open, tapped] = [cageAt(rules, selected), cageAt(rules, cell)];
    const isOpen = open && !open.sum;
    if (!tapped) return drawCage(isOpen ? [selected, cell] : [cell])(session, moment);
    if (!isOpen || tapped !== open) return setModes({ selected: cell })(session, moment);
    const rest = open.cells.findLast((other) => other !== cell) ?? cell;
    return edit({ rules: withoutCells(rules, [cell]), selected: rest })(session, moment);
  };
}

/** The selected cage gets a sum. A cell with no cage becomes one by itself. */
function summed({ rules, selected }: Puzzle, sum: number): Action {
  return edit({ rules: withCage(rules, sum, cageAt(rules, selected)?.cells ?? [selected]) });
}

/** Digits that are typed in a row make one sum, for as long as some cage could have it. */
export function typeSum(digit: number): Action {
  return (session, moment) => {
    const { board, isTypingSum } = session;
    const [size, before] = [sizeOf(board.rules), cageAt(board.rules, board.selected)?.sum ?? 0];
    const longer = 10 * before + digit;
    const sum = isTypingSum && longer <= (size * (size + 1)) / 2 ? longer : digit;
    return sum ? { ...summed(board, sum)(session, moment), isTypingSum: true } : session;
  };
}

export const removeCell: Action = edit(({ rules, selected }) => ({
  rules: withoutCells(rules, [selected]),
}));

export const removeCage: Action = edit(({ rules, selected }) => ({
  rules: withoutCells(rules, cageAt(rules, selected)?.cells ?? []),
}));

/** Takes the last digit off the selected cage's sum, and removes a cage that has none. */
export const eraseSum: Action = (session, moment) => {
  const { board } = session;
  const sum = cageAt(board.rules, board.selected)?.sum;
  if (!sum) return removeCage(session, moment);
  return { ...summed(board, Math.floor(sum / 10))(session, moment), isTypingSum: true };
};

/** Goes to the first cell with no cage, or else on to a cage with no sum, or else to the next cage. */
export const nextCage: Action = (session, moment) => {
  const { rules, selected } = session.board;
  const [cages, own] = [rules.cages ?? [], cageAt(rules, selected)];
  const after = own ? cages.indexOf(own) + 1 : 0;
  const inTurn = [...cages.slice(after), ...cages.slice(0, after)];
  const free = upTo(sizeOf(rules) ** 2).find((cell) => !cageAt(rules, cell));
  const next = free ?? (inTurn.find(({ sum }) => !sum) ?? inTurn[0])?.cells[0];
  return setModes({ selected: next ?? selected })(session, moment);
};

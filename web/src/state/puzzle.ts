/** A puzzle as the library keeps it: what is written on it, and how it is being looked at. */

import type { Strategy } from "../engine/records";
import { type Cell, EMPTY, emptyGrid, type Grid, without } from "./grid";
import { hasPuzzle, isPlayed, type Position, positionOf, samePosition, unplayed } from "./position";
import { isClassic, sizeOf } from "./rules";

export const VIEW_NAMES = ["solve", "target", "watch", "play"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];
export const GOALS = ["max", "min"] as const;
export type Goal = (typeof GOALS)[number];
export const DRAWABLES = ["cages", "regions"] as const;
export type Drawable = (typeof DRAWABLES)[number];
export const SHOWINGS = ["solutions", "possible", "unique"] as const;
export const STRATEGIES = ["plain", "rows", "mrv", "dlx"] as const satisfies Strategy[];

export interface Modes {
  readonly view: ViewName;
  /** The cell that the next digit goes to. */
  readonly selected: Cell;
  /**
   * The view in which clues are being typed. Play and Watch take digits as clues only while they
   * are named here, and Solve shows no sample solution while any is.
   */
  readonly typingIn: ViewName | null;
  /** What is being drawn. Its editor then stands in for the view. */
  readonly drawing: Drawable | null;
  /** Whether digits become pencil marks in Play. */
  readonly pencil: boolean;
  /** Whether this is somebody's game, so that no view shows its solution unasked. */
  readonly concealed: boolean;
  /** Whether Solve keeps to the pencil marks. */
  readonly withMarks: boolean;
  /** What Solve shows of a puzzle with several solutions, and which of them, from 0. */
  readonly showing: (typeof SHOWINGS)[number];
  readonly nth: number;
  readonly goal: Goal;
  /** Whether Target hides the best grid, and takes digits for the attempt. */
  readonly trying: boolean;
  /** The search that Watch shows, and whether it visits every solution. */
  readonly strategy: (typeof STRATEGIES)[number];
  readonly exhaustive: boolean;
}

/** An entry or a mark that a clue covers is kept, and returns if the clue goes. */
export interface Puzzle extends Readonly<Position>, Modes {
  readonly id: string;
  /** The player's digits in Target, which is always 9×9. One under a different clue makes the attempt invalid. */
  readonly attempt: Grid;
  /** Whether somebody typed or changed a clue. */
  readonly typed: boolean;
  /** The file that the clues came from, or the empty string. */
  readonly file: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  readonly touched: number;
}

export const BLANK: Puzzle = {
  id: "",
  ...unplayed(EMPTY),
  attempt: EMPTY,
  typed: false,
  file: "",
  touched: 0,
  view: "solve",
  selected: 0,
  typingIn: null,
  drawing: null,
  pencil: false,
  concealed: false,
  withMarks: false,
  showing: "solutions",
  nth: 0,
  goal: "max",
  trying: false,
  strategy: "plain",
  exhaustive: false,
};

/** Whether nothing is written on it. The library does not keep such a puzzle. */
export function isBlank(puzzle: Puzzle): boolean {
  return !hasPuzzle(puzzle) && puzzle.attempt === EMPTY && !isPlayed(puzzle);
}

/** Everything that is written on a puzzle, without its modes. */
export function writingOf(puzzle: Puzzle) {
  const { attempt, typed, file } = puzzle;
  return { ...positionOf(puzzle), attempt, typed, file };
}

export function sameWriting(a: Puzzle, b: Puzzle): boolean {
  return samePosition(a, b) && a.attempt === b.attempt;
}

/** What is being drawn, unless its rule has gone since. */
export function drawingOf({ drawing, rules }: Puzzle): Drawable | undefined {
  return drawing && rules[drawing] ? drawing : undefined;
}

/** Whether the view is only for classic sudoku, and the puzzle is not that. */
export function isOutOfPlace({ view, rules }: Puzzle): boolean {
  return (view === "target" || view === "watch") && !isClassic(rules);
}

/** What a typed digit becomes. */
export type Input = "clue" | "attempt" | "entry" | "none";

export function inputOf(puzzle: Puzzle): Input {
  const { view, trying, typingIn } = puzzle;
  if (drawingOf(puzzle) || isOutOfPlace(puzzle)) return "none";
  if (view === "target" && trying) return "attempt";
  if (view === "solve" || view === "target" || typingIn === view) return "clue";
  if (!hasPuzzle(puzzle) && !isPlayed(puzzle)) return "clue";
  return view === "play" ? "entry" : "none";
}

/** The player's own digits that the puzzle's view shows. */
export function ownDigits(puzzle: Puzzle): Grid {
  if (puzzle.view === "play") return without(puzzle.entries, puzzle.clues);
  if (inputOf(puzzle) === "attempt") return without(puzzle.attempt, puzzle.clues);
  return emptyGrid(sizeOf(puzzle.rules));
}

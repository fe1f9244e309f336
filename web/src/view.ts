/**
 * What a view gives the shell.
 *
 * A view is the default export of `views/<name>/index.ts`. The shell calls its drawing functions
 * again whenever a signal that they read has changed, so they must not change any signal.
 */

import type { SVGTemplateResult, TemplateResult } from "lit-html";
import type { Cell, Grid } from "./grid";

export interface View {
  /** What the board shows beside the clues. */
  scene(): Scene;
  /**
   * The verdict, which screen readers announce on every change. `undefined` means that it is on
   * its way: the shell says so, and holds the controls and the panel still until it comes.
   */
  status(): Status | undefined;
  /** One or two rows of main controls. On a phone they come before the keypad. */
  controls?(): TemplateResult;
  panel(): TemplateResult;
  /** What a typed digit becomes. The default is a clue. */
  input?(): Input;
  /** Gets the first look at a pasted grid and answer, and returns true if it has dealt with them. */
  takePaste?(grid: Grid | undefined, answer: Grid | undefined): boolean;
  /** The solution on show, for copying. */
  solution?(): Grid | undefined;
  /** Called when the view is shown. What it returns is called when the view is left. */
  open?(): (() => void) | undefined;
}

/**
 * - `clues`: a clue, and the selection advances.
 * - `answer`: an entry, and the selection advances.
 * - `play`: an entry or a pencil mark, and the selection stays.
 * - `none`: nothing, and there is no keypad.
 *
 * With `answer` and `play` the board shows the entries, and the clues cannot be changed.
 */
export type Input = "clues" | "answer" | "play" | "none";

export interface Scene {
  /** Digits for the cells that show neither a clue nor an entry. */
  digits?: Grid | undefined;
  /** A nine-bit mask for each cell, drawn small where the cell shows no digit. */
  candidates?: ArrayLike<number> | undefined;
  /** Classes for a cell. board.css has `lit`, `strong`, `good`, `bad` and `faint`. */
  cellClass?(cell: Cell): string;
  /** Classes for a candidate. board.css has `strong`, `good` and `bad`. */
  candidateClass?(cell: Cell, digit: number): string;
  /** Words that a screen reader adds to a cell's name, for whatever the classes show. */
  cellNote?(cell: Cell): string;
  /** Drawn over the board, in a square of 9 by 9 units. */
  overlay?: SVGTemplateResult | undefined;
}

export interface Status {
  tone: "plain" | "good" | "warn" | "bad";
  /** A few words. */
  headline: string;
  /** One short sentence. */
  detail?: string;
  /** Keeps screen readers silent, for words that change several times a second. */
  quiet?: boolean;
}

/**
 * What became of pasted, dropped or opened text. The words are functions, as in a notice.
 * `answer` is a grid that the text labelled as an answer, which is therefore not the puzzle.
 */
export type Received =
  | { kind: "puzzle"; grid: Grid; note?: (() => string) | undefined; answer?: Grid | undefined }
  | { kind: "refused"; why: () => string; answer?: Grid | undefined }
  | { kind: "list" };

/**
 * What a view gives the rest of the page, and the view on show.
 *
 * A view is the default export of `views/<name>/index.ts`. Its drawing functions are called
 * again whenever a signal that they read has changed, so they must not change any signal.
 */

import { computed, signal } from "@preact/signals-core";
import type { TemplateResult } from "lit-html";
import type { Question } from "../engine/jobs/list";
import type { Cell, Grid } from "../state/grid";
import type { Position } from "../state/position";
import { type Input, inputOf } from "../state/puzzle";
import type { Rules } from "../state/rules";
import { board } from "../state/store";
import type { Drawing } from "./board/strokes";

export interface View {
  /** What the board shows beside the clues. */
  scene(): Scene;
  /**
   * The verdict, which screen readers announce on every change. `undefined` means that it is on
   * its way: the page says so, and holds the controls and the panel still until it comes.
   */
  status(): Status | undefined;
  /** One row of main controls. On a phone it comes before the keypad, which a second would move. */
  controls?(): TemplateResult;
  panel(): TemplateResult;
  /** Whether the board shows something other than the puzzle's state, and so takes no digits. */
  isLocked?(): boolean;
  /** What taps and keys do, if they draw instead of writing digits. */
  pen?(): Pen;
  /** A small figure for a key of the keypad, and the words for it. */
  keyNote?(digit: number): [shown: string, spoken: string] | undefined;
  /** Gets the first look at Space, and returns true if it has a use for it. */
  takeSpace?(): boolean;
  /** The same for a puzzle from a paste or a file, and for a grid that was labelled as an answer. */
  takePaste?(pasted: Position | undefined, answer: Grid | undefined, isFile: boolean): boolean;
  /** Whether the ways in for a puzzle are to move up the page, and stand in place of its controls. */
  wantsWaysIn?(): boolean;
  /** What the list of many puzzles asks of each. The default is its solution. */
  question?(): Question;
  /** The solution on show, for copying. */
  solution?(): Grid | undefined;
  /** Called when the view is shown. What it returns is called when the view is left. */
  open?(): (() => void) | undefined;
}

export interface Pen {
  tap(cell: Cell): void;
  /** A drag so far, or Shift with an arrow. */
  drag(cells: readonly Cell[], isOver: boolean): void;
  /** A digit from the keyboard, and 0 for a blank. */
  digit(digit: number): void;
  /** Enter, Backspace and Delete. */
  next(): void;
  erase(): void;
  remove(): void;
  /** What stands in place of the keypad's digits. */
  keys(): TemplateResult[];
}

export interface Scene {
  /** What is drawn in place of the puzzle's rules, while a drag goes on. */
  rules?: Rules | undefined;
  /** Digits for the cells that show neither a clue nor an entry. */
  digits?: Grid | undefined;
  /** A mask of digits for each cell, drawn small where the cell shows no digit. */
  candidates?: ArrayLike<number> | undefined;
  /** Classes for a cell. board.css has `lit`, `strong`, `good`, `bad` and `faint`. */
  cellClass?(cell: Cell): string;
  /** A small label for a cell. */
  badge?(cell: Cell): string;
  /** Classes for a candidate. board.css has `strong`, `good` and `bad`. */
  candidateClass?(cell: Cell, digit: number): string;
  /** Words that a screen reader adds to a cell's name, for whatever the classes show. */
  cellNote?(cell: Cell): string;
  drawings?: readonly Drawing[] | undefined;
}

export interface Status {
  tone: "plain" | "good" | "warn" | "bad";
  /** A few words. */
  headline: string;
  /** One short sentence. */
  detail?: string;
  /** A line that explains the board's colours. The cells' names tell screen readers the same. */
  legend?: TemplateResult;
  /** Keeps screen readers silent, for words that change several times a second. */
  quiet?: boolean;
}

/** The view on show, or `undefined` while it loads. */
export const view = signal<View | undefined>(undefined);
export const input = computed<Input>(() =>
  view.value?.isLocked?.() ? "none" : inputOf(board.value),
);
export const pen = computed(() => view.value?.pen?.());
export const status = computed(() => view.value?.status());
/** Whether the verdict is still on its way. */
export const pending = computed(() => !status.value);

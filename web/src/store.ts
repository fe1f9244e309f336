/** The page's one store. Views read its signals and call its actions. */

import { batch, computed, signal } from "@preact/signals-core";
import { CELLS, type Cell, EMPTY, type Grid } from "./grid";

/** Everything that the user has put on the board. It is undone and saved as a whole. */
export interface Work {
  readonly clues: Grid;
  /** The player's own digits. A cell with a clue has none. */
  readonly entries: Grid;
  /** The player's pencil marks: a nine-bit mask for each cell. */
  readonly marks: readonly number[];
  /** The marks that the player struck off, as opposed to those never pencilled in. */
  readonly removed: readonly number[];
}

export const VIEW_NAMES = ["solve", "target", "watch", "play"] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const NO_MARKS: readonly number[] = CELLS.map(() => 0);

/** A puzzle that nobody has worked on yet. */
export function fresh(clues: Grid): Work {
  return { clues, entries: EMPTY, marks: NO_MARKS, removed: NO_MARKS };
}

export function sameWork(a: Work, b: Work): boolean {
  const sameMarks = CELLS.every(
    (cell) => a.marks[cell] === b.marks[cell] && a.removed[cell] === b.removed[cell],
  );
  return a.clues === b.clues && a.entries === b.entries && sameMarks;
}

/** Whether the player has made an entry or a mark. */
export function isPlayed(work: Work): boolean {
  return !sameWork(work, fresh(work.clues));
}

/** The work and the selection at one moment, which undo and redo return to. */
interface Moment {
  readonly work: Work;
  readonly selected: Cell;
}

const UNDO_LIMIT = 2000;

const present = signal(fresh(EMPTY));
const past = signal<readonly Moment[]>([]);
const future = signal<readonly Moment[]>([]);

export const work = computed(() => present.value);
export const clues = computed(() => present.value.clues);
export const entries = computed(() => present.value.entries);
export const marks = computed(() => present.value.marks);
export const removed = computed(() => present.value.removed);
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** The cell that the next digit goes to. */
export const selected = signal<Cell>(0);
export const viewName = signal<ViewName>("solve");
/** Whether digits become pencil marks, in a view that has them. */
export const pencil = signal(false);
export const theme = signal<Theme>("auto");

function now(): Moment {
  return { work: present.peek(), selected: selected.peek() };
}

/** Changes the work, as one step of undo. */
export function edit(change: Partial<Work>): void {
  const next = { ...present.peek(), ...change };
  if (sameWork(next, present.peek())) return;
  batch(() => {
    past.value = [...past.peek().slice(1 - UNDO_LIMIT), now()];
    future.value = [];
    present.value = next;
  });
}

/** Changes the clues of this puzzle. The player's work stays in the cells that do not change. */
export function setClues(next: Grid): void {
  const old = present.peek();
  if (next === old.clues) return;
  const same = (cell: Cell) => next[cell] === old.clues[cell];
  edit({
    clues: next,
    entries: CELLS.map((cell) => (same(cell) ? old.entries[cell] : ".")).join(""),
    marks: old.marks.map((mask, cell) => (same(cell) ? mask : 0)),
    removed: NO_MARKS,
  });
}

/** Puts another puzzle on the board, without the entries and marks of the last. */
export function load(puzzle: Grid): void {
  batch(() => {
    edit(fresh(puzzle));
    selected.value = 0;
  });
}

/** Sets the work that the page opens with, which is not a step of undo. */
export function begin(saved: Work): void {
  present.value = saved;
}

function travel(from: typeof past, to: typeof past): void {
  const moment = from.peek().at(-1);
  if (!moment) return;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), now()];
    present.value = moment.work;
    selected.value = moment.selected;
  });
}

export function undo(): void {
  travel(past, future);
}

export function redo(): void {
  travel(future, past);
}

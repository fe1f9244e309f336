/**
 * Saved state: one key for the settings, and one for each puzzle. A puzzle that is written gets a key
 * that earlier releases do not know, so a tab of one that is still open cannot write over it.
 *
 * Every release must open the states in web/tests/fixtures. Whatever is wrong with a text, nothing
 * here throws, and a damaged field falls back alone.
 */

import { marksOfFormat2 } from "./format2";
import { allDigits, EMPTY, emptyGrid, isGrid, upTo } from "./grid";
import { anyDigit, isSukaku, type Masks, noMarks } from "./position";
import {
  DRAWABLES,
  GOALS,
  type Puzzle,
  SHOWINGS,
  STRATEGIES,
  VIEW_NAMES,
  type ViewName,
} from "./puzzle";
import {
  type Cage,
  CLASSIC,
  drawnAs,
  has,
  isClassic,
  kind,
  RULES,
  type Rules,
  SIZES,
  sizeOf,
} from "./rules";

export const SETTINGS_KEY = "ringdoku.2";
/** The puzzle's id follows. */
export const PUZZLE_KEY = "ringdoku.3.puzzle.";
/** In a tab's own storage: its board, with its own modes. */
export const BOARD_KEY = "ringdoku.2.board";

/** How a file of exported puzzles names its format. */
export const BACKUP_FORMAT = "ringdoku-saved-puzzles";

export const LANGUAGES = ["en", "zh"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

export interface Settings {
  /** What the reader picked. Until then the browser's preference decides. */
  readonly language: (typeof LANGUAGES)[number] | undefined;
  readonly theme: (typeof THEMES)[number];
  /** The id of the puzzle that was last on any tab's board, and its view in case it is blank. */
  readonly last: string;
  readonly view: ViewName;
}

export type Fields = Readonly<Record<string, unknown>>;

export function fieldsIn(json: string | null): Fields {
  try {
    return Object(JSON.parse(json ?? "{}"));
  } catch {
    return {};
  }
}

function oneOf<T>(choices: readonly T[], value: unknown): T | undefined {
  return choices.find((choice) => choice === value);
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function whole(value: unknown): number {
  return Number.isSafeInteger(value) ? Math.max(Number(value), 0) : 0;
}

export function masks(value: unknown, size = 9): Masks | undefined {
  const isMask = (mask: number) => Number.isInteger(mask) && mask >= 0 && mask <= allDigits(size);
  return Array.isArray(value) && value.length === size * size && value.every(isMask)
    ? value
    : undefined;
}

/** The cages that lie within the grid, and have no cell twice or in common with an earlier one. */
function readCages(value: unknown, size: number): Cage[] {
  const free = new Set(upTo(size * size));
  return (Array.isArray(value) ? value : []).flatMap((saved) => {
    const { sum, cells } = Object(saved);
    const isSound = Array.isArray(cells) && cells.length && cells.every((it) => free.delete(it));
    return isSound ? { ...(whole(sum) > 0 && sum < 2 ** 32 && { sum }), cells } : [];
  });
}

/** Damaged cages or regions leave their rule on, so that the puzzle is not taken for a classic one. */
export function readRules(value: unknown): Rules {
  const saved = Object(value);
  const size = oneOf(SIZES, saved.size) ?? 9;
  const rules = kind(
    size,
    RULES.filter((rule) => has(saved, rule)),
  );
  if (isClassic(rules)) return CLASSIC;
  const regions = isGrid(saved.regions, size) ? saved.regions : emptyGrid(size);
  return drawnAs(rules, { regions, cages: readCages(saved.cages, size) });
}

export function readSettings({ language, theme, last, view }: Fields): Settings {
  return {
    language: oneOf(LANGUAGES, language),
    theme: oneOf(THEMES, theme) ?? "auto",
    last: text(last),
    view: oneOf(VIEW_NAMES, view) ?? "solve",
  };
}

export function readPuzzle(saved: Fields): Puzzle | undefined {
  const rules = readRules(saved.rules);
  const size = sizeOf(rules);
  if (!isGrid(saved.clues, size)) return undefined;
  return {
    id: text(saved.id),
    rules,
    clues: saved.clues,
    entries: isGrid(saved.entries, size) ? saved.entries : emptyGrid(size),
    candidates: masks(saved.candidates, size) ?? anyDigit(size),
    notes: masks(saved.notes, size) ?? noMarks(size),
    ruledOut: masks(saved.ruledOut, size) ?? noMarks(size),
    ...(size === 9 && marksOfFormat2(saved.marks)),
    attempt: isGrid(saved.attempt) ? saved.attempt : EMPTY,
    typed: saved.typed === true,
    file: text(saved.file),
    touched: whole(saved.touched),
    view: oneOf(VIEW_NAMES, saved.view) ?? "solve",
    selected: oneOf(upTo(size * size), saved.selected) ?? 0,
    typingIn: oneOf(VIEW_NAMES, saved.typingIn) ?? null,
    drawing: oneOf(DRAWABLES, saved.drawing) ?? null,
    pencil: saved.pencil === true,
    concealed: saved.concealed === true,
    withMarks: saved.withMarks === true,
    showing: oneOf(SHOWINGS, saved.showing) ?? "solutions",
    nth: whole(saved.nth),
    goal: oneOf(GOALS, saved.goal) ?? "max",
    trying: saved.trying === true,
    strategy: oneOf(STRATEGIES, saved.strategy) ?? "plain",
    exhaustive: saved.exhaustive === true,
  };
}

export function writePuzzle(puzzle: Puzzle, more?: Fields): string {
  const ifAny = (marks: Masks) => (marks.some(Boolean) ? marks : undefined);
  return JSON.stringify({
    ...puzzle,
    rules: isClassic(puzzle.rules) ? undefined : readRules(puzzle.rules),
    candidates: isSukaku(puzzle) ? puzzle.candidates : undefined,
    notes: ifAny(puzzle.notes),
    ruledOut: ifAny(puzzle.ruledOut),
    ...more,
  });
}

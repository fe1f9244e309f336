/** What survives a reload, in `localStorage`. Whatever is wrong with it, nothing here throws. */

import { CELLS, digitAt, EMPTY, isGrid } from "../grid";
import { LANGUAGES, type Language } from "../language";
import { NO_MARKS, THEMES, type Theme, VIEW_NAMES, type ViewName, type Work } from "../store";

const KEY = "ringdoku";
/** Adding a field keeps the version. Every release must open those in web/tests/fixtures. */
const VERSION = 1;

/** Work with the view that it was in, so that a game is never reopened at its solution. */
export interface SavedPuzzle extends Work {
  readonly view: ViewName;
}

export interface Saved {
  readonly current: SavedPuzzle | undefined;
  /** Work that something else took the place of, the latest first. */
  readonly earlier: readonly SavedPuzzle[];
  readonly language: Language | undefined;
  readonly theme: Theme;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value);
}

function stored(): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

function masks(value: unknown): readonly number[] {
  const isMask = (mask: number) => Number.isInteger(mask) && mask >= 0 && mask < 512;
  return Array.isArray(value) && value.length === 81 && value.every(isMask) ? value : NO_MARKS;
}

/** A damaged field falls back alone, so that bad pencil marks do not cost the clues. */
function puzzle(value: unknown): SavedPuzzle | undefined {
  const { clues, entries, marks, removed, view } = fieldsOf(value);
  if (!isGrid(clues)) return undefined;
  const own = isGrid(entries) ? entries : EMPTY;
  return {
    clues,
    entries: CELLS.map((cell) => (digitAt(clues, cell) ? "." : own[cell])).join(""),
    marks: masks(marks),
    removed: masks(removed),
    view: VIEW_NAMES.find((name) => name === view) ?? "solve",
  };
}

export function readSaved(): Saved {
  const all = stored();
  const { current, earlier, language, theme } = all.version === VERSION ? all : fieldsOf({});
  return {
    current: puzzle(current),
    earlier: Array.isArray(earlier) ? earlier.flatMap((one) => puzzle(one) ?? []) : [],
    language: LANGUAGES.find((known) => known === language),
    theme: THEMES.find((known) => known === theme) ?? "auto",
  };
}

export function save(change: Partial<Saved>): void {
  const all = stored();
  // What a later release wrote is not this one's to replace.
  if (typeof all.version === "number" && all.version > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...readSaved(), ...change }));
  } catch {
    // Storage is full or forbidden. The address bar still holds the clues.
  }
}

/**
 * Joins the store to storage and to the address.
 *
 * A link's puzzle is only borrowed: it is saved once the user changes it. Even then, the puzzle
 * that it replaces moves to a short list of earlier ones, as does one that another tab saved,
 * and a game that another puzzle takes the place of.
 */

import { batch, computed, effect, signal } from "@preact/signals-core";
import { distance, EMPTY, type Grid, isGrid } from "../grid";
import { chosenLanguage } from "../language";
import {
  begin,
  clues,
  edit,
  fresh,
  isPlayed,
  sameWork,
  selected,
  theme,
  viewName,
  type Work,
  work,
} from "../store";
import { readLink, showInAddress } from "./link";
import { readSaved, type SavedPuzzle, save } from "./storage";

const EARLIER_LIMIT = 8;

/** What this tab last saved or restored, and so may replace without keeping. */
let own: Work | undefined;
/** The work as a link gave it. */
let borrowed: Work | undefined;

const saved = signal<readonly SavedPuzzle[]>([]);

/** The saved puzzles that are not on the board. */
export const otherPuzzles = computed(() =>
  saved.value.filter((one) => !supersedes(work.value, one)),
);

function savedPuzzles(): SavedPuzzle[] {
  const { current, earlier } = readSaved();
  return [...(current && current.clues !== EMPTY ? [current] : []), ...earlier];
}

function workOf({ view: _, ...rest }: SavedPuzzle): Work {
  return rest;
}

/** Whether `old` would be lost, rather than carried on, if `now` were saved in its place. */
function isWorthKeeping(old: Work, now: Work): boolean {
  if (old.clues === EMPTY || supersedes(now, old)) return false;
  const isOwn = own && sameWork(old, own);
  return !isOwn || (isPlayed(old) && distance(old.clues, now.clues) > 1);
}

/** Whether `newer` has all that `older` has. */
function supersedes(newer: Work, older: Work): boolean {
  return sameWork(newer, older) || (newer.clues === older.clues && !isPlayed(older));
}

function saveWork(now: SavedPuzzle): void {
  if (borrowed && sameWork(now, borrowed)) return;
  borrowed = undefined;
  const { current, earlier } = readSaved();
  // A tab in which only the view has changed has nothing to put over another tab's newer work.
  const isBehind = own && current && sameWork(now, own) && !sameWork(current, own);
  if (!isBehind) {
    const displaced = current && isWorthKeeping(current, now) ? [current] : [];
    const isOutdated = (one: SavedPuzzle) =>
      sameWork(one, now) || displaced.some((newer) => supersedes(newer, one));
    const rest = earlier.filter((one) => !isOutdated(one));
    save({ current: now, earlier: [...displaced, ...rest].slice(0, EARLIER_LIMIT) });
    own = now;
  }
  saved.value = savedPuzzles();
}

/** Puts a saved puzzle back on the board, and keeps the one that was there. */
export function reopen(puzzle: SavedPuzzle): void {
  own = undefined;
  batch(() => {
    edit(workOf(puzzle));
    viewName.value = puzzle.view;
  });
}

function borrow(puzzle: Grid): void {
  if (puzzle === clues.value) return;
  const known = savedPuzzles().find((one) => one.clues === puzzle);
  own = undefined;
  borrowed = known ? workOf(known) : fresh(puzzle);
  edit(borrowed);
  selected.value = 0;
}

/** `read` gets a link's puzzle that is in any but the usual form, as it would a paste. */
export function keepSession(read: (text: string, take: (grid: Grid) => void) => void): void {
  const open = (address: string) => {
    const { puzzle, view } = readLink(address);
    const usual = puzzle?.replaceAll("0", ".");
    batch(() => {
      if (isGrid(usual)) borrow(usual);
      // A link that cannot be read must not change the view: that could give a game away.
      else if (puzzle)
        return read(puzzle, (grid) => open(`${address.split("#")[0]}#p=${grid}&view=${view}`));
      if (view || puzzle) viewName.value = view ?? "solve";
    });
  };

  const start = readSaved();
  chosenLanguage.value = start.language;
  theme.value = start.theme;
  if (start.current) {
    own = start.current;
    begin(workOf(start.current));
    viewName.value = start.current.view;
  }
  saved.value = savedPuzzles();
  open(location.href);
  addEventListener("hashchange", (event) => open(event.newURL));

  effect(() => saveWork({ ...work.value, view: viewName.value }));
  effect(() => showInAddress(clues.value, viewName.value));
  effect(() => save({ language: chosenLanguage.value }));
  effect(() => save({ theme: theme.value }));
}

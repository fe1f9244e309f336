/** The page's one store: the keeper's state as signals. Views read them, and call `act`. */

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { readSettings, type Settings } from "./format";
import type { Keeper } from "./keeper";
import { type Position, positionOf, samePosition, startOf } from "./position";
import { BLANK, type Modes, type Puzzle } from "./puzzle";
import { keyOf, sameRules, sizeOf } from "./rules";
import { type Action, type Session, setModes } from "./session";

let keeper: Keeper | undefined;

const session = signal<Session>({ library: new Map(), board: BLANK, past: [], future: [] });
const chosen = signal(readSettings({}));
const refusal = signal<Keeper["trouble"]>(undefined);

export const board = computed(() => session.value.board);
export const library = computed(() => session.value.library);
export const canUndo = computed(() => session.value.past.length > 0);
export const canRedo = computed(() => session.value.future.length > 0);
/** The copy that a change of clues has just saved of a puzzle which was not being typed. */
export const keptCopy = computed(() => {
  const { draft } = session.value;
  return draft?.before ? undefined : draft?.copy;
});
export const theme = computed(() => chosen.value.theme);
export const chosenLanguage = computed(() => chosen.value.language);
/** Why some work is not saved. */
export const trouble: ReadonlySignal<Keeper["trouble"]> = refusal;

/** One field of the board, so that what reads it is not woken by the others. */
export function field<Name extends keyof Puzzle>(name: Name): ReadonlySignal<Puzzle[Name]> {
  return computed(() => board.value[name]);
}

export const clues = field("clues");
export const selected = field("selected");
export const viewName = field("view");

/** A part of the board that wakes its readers only when it differs. */
function following<T>(
  of: (board: Puzzle) => T,
  isSame: (a: T, b: T) => boolean,
): ReadonlySignal<T> {
  let last: T | undefined;
  return computed(() => {
    const next = of(board.value);
    if (!last || !isSame(last, next)) last = next;
    return last;
  });
}

export function derived(of: (board: Puzzle) => Position): ReadonlySignal<Position> {
  return following(of, samePosition);
}

export const rules = following((puzzle) => puzzle.rules, sameRules);
export const size = computed(() => sizeOf(rules.value));

export const position = derived(positionOf);
/** The puzzle without the player's work. */
export const start = derived(startOf);

/** Changes with the puzzle on the board and with anything written on it, but not with its modes. */
export const writing = computed(() => {
  const { id, rules, clues, entries, notes, ruledOut, attempt } = board.value;
  return [id, keyOf(rules), clues, entries, notes, ruledOut, attempt].join();
});

/** Asks the view that is opening to start by itself: Watch to play, Play to hint. Not saved. */
export const playOnOpening = signal(false);

function publish(change: (keeper: Keeper) => void): void {
  batch(() => {
    if (!keeper) return;
    change(keeper);
    session.value = keeper.session;
    chosen.value = keeper.settings;
    refusal.value = keeper.trouble;
  });
}

export function connect(started: Keeper): void {
  keeper = started;
  publish(() => {});
}

export function act(action: Action): void {
  publish((keeper) => keeper.act(action));
}

export function set(modes: Partial<Modes>): void {
  act(setModes(modes));
}

/** As the keeper's `addAll`. */
export function addAll(pick: Parameters<Keeper["addAll"]>[0]): number | undefined {
  let added: number | undefined;
  publish((keeper) => {
    added = keeper.addAll(pick);
  });
  return added;
}

export function choose(change: Partial<Settings>): void {
  publish((keeper) => keeper.choose(change));
}

/** Follows what other tabs have written under `key`, or under any key. */
export function catchUp(key?: string): void {
  publish((keeper) => keeper.catchUp(key));
}

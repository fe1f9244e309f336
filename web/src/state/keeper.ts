/** Keeps a tab's session in step with storage, and so with every other tab. */

import type { Shelf } from "../platform/storage";
import {
  BOARD_KEY,
  fieldsIn,
  PUZZLE_KEY,
  readPuzzle,
  readSettings,
  SETTINGS_KEY,
  type Settings,
  writePuzzle,
} from "./format";
import { FORMAT_1_KEY, MIGRATED_KEY, newPuzzlesIn } from "./format1";
import { FORMAT_2_KEY } from "./format2";
import { isWorked, type Library, latestFirst, withoutPuzzle, withPuzzle } from "./library";
import { BLANK, isBlank, type Puzzle, sameWriting } from "./puzzle";
import { type Action, follow, type Moment, type Session } from "./session";

export interface Surroundings {
  /** The storage that all tabs share, and the one that is this tab's alone. */
  readonly shared: Shelf;
  readonly own: Shelf;
  now(): Moment;
}

export class Keeper {
  session: Session = { library: new Map(), board: BLANK, past: [], future: [] };
  settings: Settings = readSettings({});

  private readonly world: Surroundings;
  /** Each puzzle's text in storage, as this tab last read or wrote it. */
  private readonly seen = new Map<string, string>();
  /** The ids of the puzzles that storage refused. */
  private readonly unsaved = new Set<string>();

  /** `boardId` is the puzzle that this tab had, if it is being reloaded or gone back to. */
  constructor(world: Surroundings, boardId: string | undefined) {
    this.world = world;
    this.catchUp();
    this.migrate();
    this.keepForks();
    const { library } = this.session;
    const left = fieldsIn(world.own.get(BOARD_KEY));
    const own = readPuzzle(left);
    if (own && own.id === boardId) {
      const alone = { ...this.session, board: own, library: new Map() };
      this.session = left.isUnsaved ? { ...alone, library } : follow(alone, library);
      if (left.isDraft) this.session = { ...this.session, draft: {} };
      // Storage may have room for it by now.
      if (left.isUnsaved) this.adopt(own);
      return;
    }
    const { last, view } = this.settings;
    const saved = library.get(boardId ?? "") ?? library.get(last);
    this.session = { ...this.session, board: saved ?? { ...BLANK, id: world.now().newId, view } };
    this.rememberBoard();
  }

  /** Why some work is not saved. */
  get trouble(): "full" | "forbidden" | undefined {
    if (!this.unsaved.size) return undefined;
    return this.world.shared.isForbidden ? "forbidden" : "full";
  }

  /** Takes an action on the puzzle as it is in storage, and writes only the puzzles it changed. */
  act(action: Action): void {
    const moment = this.world.now();
    // The event for another tab's change may not have come yet. Most actions concern the board
    // alone, and need not read the whole library again.
    this.read([this.session.board.id]);
    const trial = action(this.session, moment);
    const isWider =
      trial.board.id !== this.session.board.id || trial.library.size !== this.session.library.size;
    if (isWider) this.catchUp();
    const before = this.session;
    this.session = isWider ? action(before, moment) : trial;
    const { library, board } = this.session;
    for (const id of before.library.keys()) if (!library.has(id)) this.erase(id);
    for (const puzzle of library.values()) {
      if (puzzle !== before.library.get(puzzle.id) || this.unsaved.has(puzzle.id))
        this.write(puzzle);
    }
    this.rememberBoard();
    if (board !== before.board) this.choose({ last: board.id, view: board.view });
  }

  /**
   * Saves the puzzles that `pick` gives, and says how many they were. No other puzzle makes way for
   * them. If they do not all fit, none is saved and the result is `undefined`.
   */
  addAll(pick: (library: Library, moment: Moment) => Puzzle[]): number | undefined {
    this.catchUp();
    const puzzles = pick(this.session.library, this.world.now());
    const fits = puzzles.every((it) => this.world.shared.set(PUZZLE_KEY + it.id, writePuzzle(it)));
    if (!fits) for (const { id } of puzzles) this.erase(id);
    this.catchUp();
    return fits ? puzzles.length : undefined;
  }

  choose(change: Partial<Settings>): void {
    const { shared } = this.world;
    const stored = shared.get(SETTINGS_KEY);
    const next = JSON.stringify({ version: 2, ...fieldsIn(stored), ...change });
    if (next !== stored) shared.set(SETTINGS_KEY, next);
    this.settings = { ...this.settings, ...change };
  }

  /** Takes in what other tabs have written under `key`, or under any key. */
  catchUp(key?: string): void {
    const { shared } = this.world;
    if (!key || key === SETTINGS_KEY) {
      this.settings = readSettings({ ...this.settings, ...fieldsIn(shared.get(SETTINGS_KEY)) });
    }
    const ids = (key ? [key] : shared.keys()).flatMap((name) => {
      const prefix = [PUZZLE_KEY, FORMAT_2_KEY].find((prefix) => name.startsWith(prefix));
      return prefix ? name.slice(prefix.length) : [];
    });
    this.read(key ? ids : [...ids, ...this.seen.keys()]);
  }

  private read(ids: readonly string[]): void {
    const { shared } = this.world;
    let library: Map<string, Puzzle> | undefined;
    for (const id of ids) {
      const text = shared.get(PUZZLE_KEY + id) ?? shared.get(FORMAT_2_KEY + id);
      if (text === (this.seen.get(id) ?? null)) continue;
      library ??= new Map(this.session.library);
      const puzzle = readPuzzle({ ...fieldsIn(text), id });
      if (puzzle) library.set(id, puzzle);
      else library.delete(id);
      if (text === null) this.seen.delete(id);
      else this.seen.set(id, text);
    }
    if (!library) return;
    this.session = follow(this.session, library);
    this.rememberBoard();
  }

  private rememberBoard(): void {
    const { board, draft } = this.session;
    const more = { isUnsaved: this.unsaved.has(board.id), isDraft: Boolean(draft) };
    // Until the constructor has chosen a board, this holds the one from before the reload.
    if (board.id) this.world.own.set(BOARD_KEY, writePuzzle(board, more));
  }

  /** Saves a puzzle. If there is no room, those that nobody worked on make way, the oldest first. */
  private write(puzzle: Puzzle): void {
    const [{ shared }, text] = [this.world, writePuzzle(puzzle)];
    const isFork = shared.get(PUZZLE_KEY + puzzle.id) !== null;
    while (!shared.set(PUZZLE_KEY + puzzle.id, text)) {
      const { library, board } = this.session;
      const spare = latestFirst(library).findLast(
        (other) =>
          !isWorked(other) && this.seen.has(other.id) && ![puzzle.id, board.id].includes(other.id),
      );
      if (!spare) return void this.unsaved.add(puzzle.id);
      this.erase(spare.id);
      this.session = { ...this.session, library: withoutPuzzle(library, spare.id) };
    }
    if (!isFork) shared.remove(FORMAT_2_KEY + puzzle.id);
    this.seen.set(puzzle.id, text);
    this.unsaved.delete(puzzle.id);
  }

  private erase(id: string): void {
    for (const prefix of [PUZZLE_KEY, FORMAT_2_KEY]) this.world.shared.remove(prefix + id);
    this.seen.delete(id);
    this.unsaved.delete(id);
  }

  private adopt(puzzle: Puzzle): void {
    this.act((session) => ({ ...session, library: withPuzzle(session.library, puzzle) }));
  }

  /** A tab of release 1.1 may have gone on with a puzzle that has been written here since. */
  private keepForks(): void {
    const { shared, now } = this.world;
    for (const [id, own] of this.session.library) {
      const fork =
        shared.get(PUZZLE_KEY + id) && readPuzzle(fieldsIn(shared.get(FORMAT_2_KEY + id)));
      if (!fork) continue;
      if (!sameWriting(fork, own)) this.adopt({ ...fork, id: now().newId });
      if (!this.unsaved.size) shared.remove(FORMAT_2_KEY + id);
    }
  }

  /** Takes in whatever release 1.0 has saved since the last time. */
  private migrate(): void {
    const { shared, now } = this.world;
    const [old, before] = [shared.get(FORMAT_1_KEY), shared.get(MIGRATED_KEY)];
    if (old === before || fieldsIn(old).version !== 1) return;
    const { time } = now();
    const ids = newPuzzlesIn(old, before).map((puzzle, age) => {
      const { newId } = now();
      const copy = latestFirst(this.session.library).find((other) => sameWriting(other, puzzle));
      if (!copy) this.adopt({ ...puzzle, id: newId, touched: time - 1 - age });
      return copy?.id ?? newId;
    });
    const { language, theme } = readSettings(fieldsIn(old));
    if (before === null) this.choose({ language, theme });
    const current = readPuzzle(Object(fieldsIn(old).current));
    if (current && ids[0])
      this.choose({ last: isBlank(current) ? "" : ids[0], view: current.view });
    if (old && !this.unsaved.size) shared.set(MIGRATED_KEY, old);
  }
}

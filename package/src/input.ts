// Turns each form of a puzzle into text, which is all that the wasm takes.

import * as wasm from "../wasm/full/binding.js";
import type { Description } from "../wasm/full/records.js";
import { PuzzleError } from "./error.js";

/** Digits in reading order, with 0 or null for a blank. */
type Cells = ArrayLike<number | null> & object;

/** A string for each cell or for each row, with a blank such as `.` or an empty string. */
type Strings = readonly string[] | readonly (readonly string[])[];

/** Text in any format that ringdoku reads, or the cells in one array or in rows. */
export type Grid = string | Cells | readonly Cells[] | Strings;

/** A list of digits for each cell, or a text of places as `parse` gives them. */
type Marks = string | readonly (readonly number[])[];

/** The clues with their rules and a player's work, such as `parse` returns. */
export interface Position {
  readonly puzzle: Grid;
  /** Without them it is a classic 9×9 puzzle. */
  readonly rules?: Description | undefined;
  /** The player's own digits. One in a clue's cell is ignored. */
  readonly entries?: Grid | undefined;
  /** Marks in every blank cell rule out the other digits. Marks in only some are notes. */
  readonly marks?: Marks | undefined;
  /** What is ruled out, where the marks alone would not tell. With it, they are only notes. */
  readonly ruledOut?: Marks | undefined;
  /** The candidates that define the puzzle, as in a sukaku. */
  readonly candidates?: Marks | undefined;
}

export type Puzzle = Grid | Position;

/** How many bytes cross into wasm at a time. Its memory never shrinks, so it gets no more. */
const PIECE = 1 << 17;

/** A text as UTF-8, and whether each piece is the last. A piece is valid until the next is made. */
export function* piecesOf(text: string): Generator<[Uint8Array, boolean], void> {
  const encoder = new TextEncoder();
  // A UTF-16 unit takes at most three bytes.
  const bytes = new Uint8Array(Math.min(3 * text.length, PIECE));
  let start = 0;
  do {
    // Chromium copies all that it is given. One unit more than can fit keeps a surrogate pair whole.
    const { read, written } = encoder.encodeInto(text.slice(start, start + PIECE + 1), bytes);
    start += read;
    yield [bytes.subarray(0, written), start === text.length];
  } while (start < text.length);
}

/** A text of at most one piece that holds the same one puzzle. `call` is for a `TypeError`. */
export function shortText(call: string, puzzle: Puzzle): string {
  if (typeof puzzle === "string")
    return puzzle.length <= PIECE ? puzzle : JSON.stringify(fieldsIn(puzzle));
  if (!isPosition(puzzle)) return isForReader(puzzle) ? asJson(puzzle) : lineOf(call, puzzle);
  if (puzzle.rules != null) {
    // The reader checks it all, since only the rules tell how many cells there are.
    const { puzzle: clues, rules, entries, marks, ruledOut, candidates } = puzzle;
    return asJson({ puzzle: clues, rules, entries, marks, ruledOut, candidates });
  }
  const fields: Record<string, unknown> = { ...fieldsIn(shortText(call, puzzle.puzzle)) };
  if (fields.rules)
    return shortText(call, {
      ...fields,
      ...puzzle,
      puzzle: fields.puzzle,
      rules: fields.rules,
    } as Position);
  if (puzzle.entries != null) fields.entries = fieldsIn(shortText(call, puzzle.entries)).puzzle;
  if (puzzle.marks != null) fields.ruledOut = undefined;
  for (const name of ["candidates", "marks", "ruledOut"] as const) {
    if (puzzle[name] != null) fields[name] = placesOf(call, name, puzzle[name]);
  }
  return JSON.stringify(fields);
}

/** Whether an array has short strings, or the shape of another size. The reader knows those as text. */
function isForReader(grid: unknown): boolean {
  if (!Array.isArray(grid) && !isCells(grid)) return false;
  const cells = Array.from(grid as ArrayLike<unknown>).flatMap((row) =>
    isCells(row) ? Array.from(row) : row,
  );
  if (cells.length > 0 && cells.every((cell) => typeof cell === "string" && cell.length <= 50))
    return true;
  const isSquare = [4, 6, 8, 10, 12, 14, 15, 16].includes(Math.sqrt(cells.length));
  return isSquare && cells.every((cell) => cell === null || Number.isInteger(cell));
}

function asJson(data: unknown): string {
  return JSON.stringify(data, (_, value) => {
    if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
    // JSON would turn NaN into null, which is a blank.
    return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  });
}

/** The one position of a text, as the fields that the reader takes back. */
function fieldsIn(text: string): { puzzle: string } {
  const pieces = piecesOf(text);
  return wasm.parseOne(() => pieces.next().value?.[0]) as { puzzle: string };
}

export function wrongType(call: string, wanted: string, value: unknown): TypeError {
  const type = Object.prototype.toString.call(value).slice("[object ".length, -1);
  return new TypeError(`ringdoku: ${call}() takes ${wanted}, not ${type}`);
}

function isPosition(puzzle: unknown): puzzle is Position {
  return typeof puzzle === "object" && puzzle !== null && "puzzle" in puzzle;
}

function isDigit(value: unknown, lowest: number): boolean {
  return Number.isInteger(value) && (value as number) >= lowest && (value as number) <= 9;
}

function isCells(value: unknown): value is Cells {
  if (Array.isArray(value)) return value.every((cell) => cell === null || typeof cell === "number");
  // Higher values in a typed array are the bytes of a text that was not decoded.
  return (
    ArrayBuffer.isView(value) &&
    "every" in value &&
    (value as Uint8Array).every((cell) => isDigit(cell, 0))
  );
}

function lineOf(call: string, grid: unknown): string {
  const isFlat = isCells(grid);
  const rows: unknown = isFlat ? [grid] : grid;
  if (!Array.isArray(rows) || !Array.from(rows).every(isCells)) {
    throw wrongType(call, "a string or an array of numbers", grid);
  }
  const fault = (line: number, code: string, cause: string) =>
    new PuzzleError(`line ${line}: ${cause}`, { line, code, cause });
  if (isFlat && grid.length !== 81)
    throw fault(1, "cell-count", `${grid.length} cells, expected 81`);
  if (!isFlat && rows.length !== 9) throw fault(1, "row-count", `${rows.length} rows, expected 9`);
  const rowText = (row: Cells, index: number) => {
    if (!isFlat && row.length !== 9) {
      throw fault(index + 1, "row-length", `row ${index + 1} has ${row.length} cells, expected 9`);
    }
    const cells = Array.from(row, (cell) => cell ?? 0);
    const bad = cells.find((cell) => !isDigit(cell, 0));
    if (bad !== undefined) throw fault(index + 1, "value", `a cell holds ${bad}, expected 0 to 9`);
    return cells.join("");
  };
  return rows.map(rowText).join("");
}

/** Nine places for each cell, with digit d in place d. */
function placesOf(call: string, name: string, marks: Marks): string {
  const digitsOf = (places: string) => [...places.replace(/[.0]/g, "")].map(Number);
  const lists =
    typeof marks === "string" && marks.length === 729
      ? marks.match(/.{9}/gs)?.map(digitsOf)
      : marks;
  const isList = (list: unknown) => Array.isArray(list) && list.every((digit) => isDigit(digit, 1));
  if (!Array.isArray(lists) || lists.length !== 81 || !Array.from(lists).every(isList)) {
    throw new TypeError(
      `ringdoku: ${call}() takes ${name} as 81 lists of digits, or 729 characters`,
    );
  }
  const places = (digits: number[]) =>
    "123456789".replace(/./g, (digit) => (digits.includes(Number(digit)) ? digit : "."));
  return lists.map(places).join("");
}

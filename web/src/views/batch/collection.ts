/** The puzzles of one text as they are read, and their answers as they are found. */

import { signal } from "@preact/signals-core";
import type { BatchFault } from "../../../wasm/ringdoku.js";
import { runLive, runLong } from "../../engine/workers";
import type { Grid } from "../../grid";

export const MAX_MEGABYTES = 128;
/** Only a text of broken scraps comes to this many: the largest file holds 1.7 million puzzles. */
export const MAX_PLACES = 2_000_000;

/** Texts up to this size are read by the worker that is already running. */
const QUICK_BYTES = 1 << 14;
/** The length of a place, and the most that go to the worker at once. See crates/wasm/src/batch.rs. */
const PLACE = 82;
const SLICE_PLACES = 4096;

export type Question = "solve" | "target";
export const KINDS = ["scored", "unique", "multiple", "none", "unreadable"] as const;
export type Kind = (typeof KINDS)[number];

/** The kind of a result. Any number beyond these is a score. */
export function kindOf(result: number): Kind {
  return (["none", "unique", "multiple", "unreadable"] as const)[result - 1] ?? "scored";
}

/** The answers to one question, for the first `count` puzzles. */
export class Answers {
  count = 0;
  results = new Uint16Array(0);
  readonly tally: Record<Kind, number> = {
    scored: 0,
    unique: 0,
    multiple: 0,
    none: 0,
    unreadable: 0,
  };
  /** What the command would print, in parts. */
  readonly text: Blob[] = [];

  add(results: Uint16Array, text: Blob): void {
    const count = this.count + results.length;
    if (count > this.results.length) {
      const grown = new Uint16Array(2 * count);
      grown.set(this.results);
      this.results = grown;
    }
    this.results.set(results, this.count);
    this.count = count;
    for (const result of results) this.tally[kindOf(result)]++;
    this.text.push(text);
  }
}

let lastId = 0;

export class Collection {
  /** Changes whenever anything below has. */
  readonly version = signal(0);
  readonly source: Blob;
  /** How many puzzles there are so far, unreadable ones included. */
  count = 0;
  isRead = false;
  readonly faults = new Map<number, BatchFault>();
  skipped = 0;
  marked = 0;
  /** The first grid that the text labelled as an answer. */
  answer: Grid | undefined;
  readonly answers: Record<Question, Answers> = { solve: new Answers(), target: new Answers() };

  private readonly id = ++lastId;
  private offset = 0;
  private readonly pieces: { readonly start: number; readonly places: string }[] = [];

  constructor(source: Blob) {
    this.source = source;
  }

  /** The share of the whole text that has been answered, from 0 to 1. */
  progress(question: Question): number {
    return (this.answers[question].count / (this.count || 1)) * (this.offset / this.source.size);
  }

  isAnswered(question: Question): boolean {
    return this.isRead && this.answers[question].count === this.count;
  }

  grid(index: number): Grid {
    return this.placesFrom(index, 1).slice(0, 81);
  }

  /** Reads one more piece of the text. */
  async readOn(): Promise<void> {
    const run = this.source.size <= QUICK_BYTES ? runLive : runLong;
    const piece = await run((jobs) => jobs.batch.read(this.id, this.source, this.offset));
    let at = -1;
    for (const fault of piece.faults) {
      at = piece.places.indexOf("E", at + 1);
      this.faults.set(this.count + Math.floor(at / PLACE), fault);
    }
    if (piece.places) this.pieces.push({ start: this.count, places: piece.places });
    this.count += piece.places.length / PLACE;
    this.skipped += piece.skipped;
    this.marked += piece.marked;
    this.answer ??= piece.answer ?? undefined;
    this.isRead = piece.ended;
    this.offset = piece.ended ? this.source.size : piece.next;
    this.version.value++;
  }

  /** Answers some more of the puzzles that have been read. */
  async answerOn(question: Question): Promise<void> {
    const answers = this.answers[question];
    if (answers.count === this.count) return;
    const places = this.placesFrom(answers.count, SLICE_PLACES);
    const count = places.length / PLACE;
    const faults: string[] = [];
    for (let index = answers.count; index < answers.count + count; index++) {
      const fault = this.faults.get(index);
      if (fault) faults.push(fault.printed);
    }
    const isTarget = question === "target";
    const slice = await runLong((jobs) => jobs.batch.answer(places, count, faults, isTarget));
    answers.add(slice.results, slice.text);
    this.version.value++;
  }

  /** Frees what the worker keeps of a text that was not read to its end. */
  abandon(): void {
    // If the worker has failed, then it keeps nothing.
    if (!this.isRead) runLong((jobs) => jobs.batch.forget(this.id)).catch(() => {});
  }

  /** Up to `most` places, as far as they are in one piece. */
  private placesFrom(index: number, most: number): string {
    const piece = this.pieces.findLast(({ start }) => start <= index);
    const from = (index - (piece?.start ?? 0)) * PLACE;
    return piece?.places.slice(from, from + most * PLACE) ?? "";
  }
}

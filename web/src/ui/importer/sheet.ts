/** The puzzles of one text as they are read, and their answers as they are found. */

import type { Question } from "../../engine/jobs/list";
import type { Agreement, Fault, Mismatch, Summary } from "../../engine/records";
import { full, solver } from "../../engine/workers";
import type { Grid } from "../../state/grid";
import { type Position, unplayed } from "../../state/position";
import { isClassic } from "../../state/rules";
import type { Source } from "./sources";

/** Texts up to this size are listed in one go, by the worker that is already running. */
const QUICK_BYTES = 1 << 14;
/** Nine plain rows are no longer. They are read without the larger download. */
const PLAIN_BYTES = 200;

export const KINDS = [
  "scored",
  "unique",
  "multiple",
  "none",
  "stopped",
  "not-classic",
  "unreadable",
] as const;
export type Kind = (typeof KINDS)[number];

export function kindOf(summary: Summary | null): Kind {
  return typeof summary === "number" ? "scored" : (summary ?? "unreadable");
}

class Listing {
  /** How many rows there are so far, unreadable ones included. */
  count = 0;
  ended = false;
  readonly pieces: { readonly start: number; readonly grids: string }[] = [];
  readonly faults = new Map<number, Fault>();
  /** The rows that are more than their clues. */
  readonly whole = new Map<number, Position>();
  /** Whether every row so far has classic rules. */
  isClassic = true;
  skipped = 0;
  marked = 0;
  sukakus = 0;
  headings = 0;
  respelled = 0;
  /** The first grid that the text labelled as an answer. */
  answer: Grid | undefined;
}

/** The answers to one question, for the first rows. */
class Answers {
  readonly summaries: (Summary | null)[] = [];
  readonly tally = new Map<Kind, number>();
  /** What the command would print, in parts. */
  readonly text: Blob[] = [];
  bytesRead = 0;
  ended = false;
  /** How they compare with the file of expected answers, if there is one. */
  agreement: Agreement | undefined;
  /** The rows for which that file is wrong. */
  readonly mismatches = new Map<number, Mismatch>();

  agreementAt(row: number): Agreement | undefined {
    return this.agreement === "differs" && !this.mismatches.has(row) ? "agrees" : this.agreement;
  }
}

let lastId = 0;

/** If a worker fails, its successor starts a pass again, and so does this. */
export class Sheet {
  readonly source: Source;
  listing = new Listing();

  private readonly id = `${++lastId} `;
  private readonly answers = new Map<Question, Answers>();

  constructor(source: Source) {
    this.source = source;
  }

  answersTo(question: Question): Answers {
    const answers = this.answers.get(question) ?? new Answers();
    this.answers.set(question, answers);
    return answers;
  }

  position(row: number): Position {
    const piece = this.listing.pieces.findLast(({ start }) => start <= row);
    const from = (row - (piece?.start ?? 0)) * 81;
    const clues = piece?.grids.slice(from, from + 81) ?? "";
    return this.listing.whole.get(row) ?? unplayed(clues);
  }

  /** Lists one more piece of the text. */
  async readOn(): Promise<void> {
    const { blob } = this.source;
    const grids = blob.size <= PLAIN_BYTES && (await solver.quick((jobs) => jobs.plainClues(blob)));
    if (grids) {
      this.listing = Object.assign(new Listing(), { count: 1, ended: true });
      this.listing.pieces.push({ start: 0, grids });
      return;
    }
    const run = blob.size <= QUICK_BYTES ? full.quick : full.long;
    const piece = await run((jobs) => jobs.list(this.id, blob));
    if (piece.isFirst) this.listing = new Listing();
    const { listing } = this;
    for (const fault of piece.faults) listing.faults.set(listing.count + fault.row, fault);
    for (const { row, position } of piece.whole) listing.whole.set(listing.count + row, position);
    listing.isClassic &&= piece.whole.every(({ position }) => isClassic(position.rules));
    listing.pieces.push({ start: listing.count, grids: piece.grids });
    listing.count += piece.grids.length / 81;
    listing.skipped += piece.skipped;
    listing.sukakus += piece.sukakus;
    listing.headings += piece.headings;
    listing.respelled += piece.respelled;
    listing.marked += piece.marked;
    listing.answer ??= piece.answer ?? undefined;
    listing.ended = piece.ended;
  }

  /** Answers some more of it. */
  async answerOn(question: Question): Promise<void> {
    const { blob, expected } = this.source;
    const slice = await full.long((jobs) =>
      jobs.answerList(this.id + question, blob, question, expected?.blob, this.listing.isClassic),
    );
    if (slice.isFirst) this.answers.delete(question);
    const answers = this.answersTo(question);
    for (const { summary, rows } of slice.runs) {
      for (let row = 0; row < rows; row++) answers.summaries.push(summary);
      answers.tally.set(kindOf(summary), (answers.tally.get(kindOf(summary)) ?? 0) + rows);
    }
    answers.text.push(slice.text);
    answers.bytesRead = slice.bytesRead;
    answers.agreement = slice.compared?.agreement;
    for (const one of slice.compared?.mismatches ?? []) answers.mismatches.set(one.row, one);
    answers.ended = slice.ended;
  }

  /** Frees what the worker keeps of passes that did not come to their end. */
  abandon(): void {
    const passes = [...this.answers].filter(([, { bytesRead, ended }]) => bytesRead && !ended);
    const names = [
      ...passes.map(([question]) => question),
      ...(this.listing.pieces.length && !this.listing.ended ? [""] : []),
    ];
    // If the worker has failed, then it keeps nothing.
    for (const name of names) solver.long((jobs) => jobs.forget(this.id + name)).catch(() => {});
  }
}

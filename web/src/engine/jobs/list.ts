/**
 * Jobs on a text of puzzles. Listing it is one pass, and answering a question about it is another.
 * A pass that this worker does not know begins at the start of its text, and says so.
 */

import { Answerer, Lister } from "../../../../package/wasm/full/binding.js";
import { readPlain } from "../../../../package/wasm/solver/binding.js";
import type { Compared, Listed, Run } from "../records";

export type Question = "solve" | "max" | "min";

/** What a slice of a pass found, and how far through the text that is. */
export type Slice<T> = T & { isFirst: boolean; bytesRead: number };

/** About 3,000 one-line puzzles, and a few milliseconds of work. */
const PIECE_BYTES = 1 << 18;
/** The classic solver is fastest on many puzzles at once, while any other answer can be slow. */
const BYTES_BETWEEN_CLOCK_READINGS = { quick: 1 << 15, slow: 128 };
const SLICE_MS = 25;

/** One pass over a text, a piece at a time. */
class Pass<Tool extends { free(): void }> {
  readonly tool: Tool;
  /** What is left of the last piece. */
  bytes = new Uint8Array();
  offset = 0;
  /** The whole text as UTF-8. */
  private text: Blob | undefined;

  constructor(tool: Tool) {
    this.tool = tool;
  }

  /** Fetches the next piece if the last is used up. Says whether no other is to follow. */
  async refill(source: Blob): Promise<boolean> {
    this.text ??= new Blob([await textOf(source)]);
    if (!this.bytes.length) {
      const piece = this.text.slice(this.offset, this.offset + PIECE_BYTES);
      this.bytes = new Uint8Array(await piece.arrayBuffer());
      this.offset += piece.size;
    }
    return this.offset === this.text.size;
  }

  /** How many bytes of `source` that comes to, which may be in another encoding. */
  bytesRead(source: Blob): number {
    return Math.ceil(((this.offset - this.bytes.length) / (this.text?.size || 1)) * source.size);
  }

  take(most = Infinity): Uint8Array {
    const taken = this.bytes.subarray(0, most);
    this.bytes = this.bytes.subarray(taken.length);
    return taken;
  }
}

const listings = new Map<string, Pass<Lister>>();
const answerings = new Map<string, Pass<Answerer>>();

/** Frees what is kept of a pass that did not come to its end. */
function forget(id: string): void {
  for (const passes of [listings, answerings]) {
    passes.get(id)?.tool.free();
    passes.delete(id);
  }
}

/** Lists the next piece of `source`. */
async function list(id: string, source: Blob): Promise<Slice<Listed>> {
  const isFirst = !listings.has(id);
  const pass = listings.get(id) ?? new Pass(new Lister());
  listings.set(id, pass);
  const isLast = await pass.refill(source);
  const listed = pass.tool.read(pass.take(), isLast);
  if (listed.ended) forget(id);
  return { ...listed, isFirst, bytesRead: pass.bytesRead(source) };
}

/** Answers as much of `source` as one slice of time allows, and at the end compares `expected`. */
async function answerList(
  id: string,
  source: Blob,
  question: Question,
  expected: Blob | undefined,
  isClassic: boolean,
): Promise<Slice<{ runs: Run[]; text: Blob; ended: boolean; compared: Compared | undefined }>> {
  const isFirst = !answerings.has(id);
  const pass = answerings.get(id) ?? new Pass(new Answerer(Boolean(expected)));
  answerings.set(id, pass);
  const isLast = await pass.refill(source);
  const deadline = performance.now() + SLICE_MS;
  let ended: boolean;
  do {
    const bytes = pass.take(
      BYTES_BETWEEN_CLOCK_READINGS[question === "solve" && isClassic ? "quick" : "slow"],
    );
    ended = isLast && !pass.bytes.length;
    if (question === "solve") pass.tool.solve(bytes, ended);
    else pass.tool.score(bytes, ended, question === "min");
  } while (pass.bytes.length && performance.now() < deadline);
  const compared =
    ended && expected ? pass.tool.compare(await textOf(expected), question === "min") : undefined;
  // A blob stays out of the page's own memory, and joins with others for free.
  const found = { runs: pass.tool.runs(), text: new Blob([pass.tool.text()]), ended, compared };
  if (ended) forget(id);
  return { ...found, isFirst, bytesRead: pass.bytesRead(source) };
}

/** The clues of a text that is so plain that it needs no reader. */
async function plainClues(source: Blob): Promise<string | undefined> {
  return readPlain(await source.text());
}

/** Unlike `Blob.text`, a `FileReader` takes UTF-16 by its byte order mark. */
function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export const readingJobs = { plainClues, forget };
export const listJobs = { list, answerList };

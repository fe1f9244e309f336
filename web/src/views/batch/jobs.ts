/** This view's functions in the workers. Arguments and results must survive `postMessage`. */

import * as wasm from "../../../wasm/ringdoku.js";

/** About 3,000 one-line puzzles, and a few milliseconds of work. */
const PIECE_BYTES = 1 << 18;
const SLICE_MS = 25;

/** A text that is being read. */
interface Reading {
  readonly reader: wasm.BatchReader;
  /** Unknown for as long as the text is plain ASCII. */
  decoder: TextDecoder | undefined;
}

const readings = new Map<number, Reading>();

function forget(id: number): void {
  readings.get(id)?.reader.free();
  readings.delete(id);
}

/** Reads the piece of `source` that starts at `offset`, and says where the next one starts. */
async function read(id: number, source: Blob, offset: number) {
  const next = Math.min(offset + PIECE_BYTES, source.size);
  let bytes = new Uint8Array(await source.slice(offset, next).arrayBuffer());
  if (offset === 0) readings.set(id, { reader: new wasm.BatchReader(), decoder: undefined });
  const reading = readings.get(id);
  if (!reading) throw new Error("this text is no longer being read");

  if (!reading.decoder && bytes.some((byte) => byte === 0 || byte > 127)) {
    // The telling characters may be the last of this piece, so the guess looks a little further.
    const sample = await source.slice(offset, next + 4096).arrayBuffer();
    const label = wasm.batch_encoding(new Uint8Array(sample), offset === 0);
    if (label) reading.decoder = new TextDecoder(label);
  }
  const isLast = next === source.size;
  if (reading.decoder) {
    bytes = new TextEncoder().encode(reading.decoder.decode(bytes, { stream: !isLast }));
  }
  const piece = reading.reader.read(bytes, isLast);
  if (piece.ended) forget(id);
  return { ...piece, next };
}

/** Answers as many places as one slice of time allows. `faults` are the lines for those marked. */
function answer(places: string, count: number, faults: readonly string[], isTarget: boolean) {
  const results = new Uint16Array(count);
  let used = 0;
  const text = wasm
    .batch_answers(places, isTarget, SLICE_MS, results)
    .replace(/^E\n/gm, () => faults[used++] ?? "");
  const unanswered = results.indexOf(0);
  // A blob stays out of the page's own memory, and joins with others for free.
  return {
    results: unanswered < 0 ? results : results.slice(0, unanswered),
    text: new Blob([text]),
  };
}

export const jobs = { read, forget, answer };

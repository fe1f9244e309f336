// The npm package's public face. Everything exported here stays compatible.

import * as wasm from "../wasm/binding.js";
import { type Build, compileWasm } from "./compile.js";

/** Whether a puzzle has no solution, exactly one, or several. */
export type Verdict = "none" | "unique" | "multiple";

/** A verdict, and a solution as 81 digits in reading order. Of several, it is always the same one. */
export type Answer =
  { verdict: "none"; solution: null } | { verdict: "unique" | "multiple"; solution: string };

/** The highest target score, and a solution of 81 digits that reaches it. */
export interface Best {
  score: number;
  solution: string;
}

/** Thrown for a text that is not exactly one puzzle. Its message is `line N: cause`. */
export class PuzzleError extends Error {
  override readonly name = "PuzzleError";
  /** The line at fault, from 1. */
  readonly line: number;
  /** What is wrong, in English, such as `80 cells, expected 81`. */
  override readonly cause: string;
  /** The kind of fault, such as `cell-count`. Unlike the wording, it never changes. */
  readonly code: string;

  constructor(message: string, fault: { line: number; cause: string; code: string }) {
    super(message);
    this.line = fault.line;
    this.cause = fault.cause;
    this.code = fault.code;
  }
}

let loading: Promise<void> | undefined;
let ready = false;

/**
 * Loads the engine. Await it once before any other call. Further calls cost nothing, and a call
 * after a failure tries again.
 */
export function init(): Promise<void> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(): Promise<void> {
  // Bundlers find the files by this exact form of expression.
  const simd = new URL("../wasm/simd.wasm", import.meta.url);
  const plain = new URL("../wasm/plain.wasm", import.meta.url);
  const { module } = await compileWasm({ simd, plain }, readInlined);
  await wasm.default({ module_or_path: module });
  ready = true;
}

/** Some bundlers move a package's scripts and leave its other files behind, so a script has a copy. */
async function readInlined(build: Build): Promise<Uint8Array<ArrayBuffer>> {
  const copy = await (build === "simd" ? import("../wasm/simd.js") : import("../wasm/plain.js"));
  return Uint8Array.from(atob(copy.default), (byte) => byte.charCodeAt(0));
}

/**
 * Solves the one puzzle in `text`, which may be in any format that ringdoku reads.
 * @throws {PuzzleError} Unless `text` holds exactly one puzzle.
 */
export function solve(text: string): Answer {
  checkCall("solve", text);
  const { verdict, solution } = withPuzzle(wasm.package_solve, text);
  return verdict !== "none" && solution
    ? { verdict, solution }
    : { verdict: "none", solution: null };
}

/**
 * The proven highest target score of the one puzzle in `text`, or null if it has no solution.
 * @throws {PuzzleError} Unless `text` holds exactly one puzzle.
 */
export function maxScore(text: string): Best | null {
  checkCall("maxScore", text);
  return withPuzzle(wasm.package_max_score, text) ?? null;
}

/** UTF-16 units that cross into wasm at a time. Each takes at most three bytes of UTF-8. */
const PIECE = 1 << 17;

/**
 * Solves every puzzle in `text`, and returns what `ringdoku solve --format line` prints: a line for
 * each, which is its solution, `no solution`, or `error: line N: cause`.
 */
export function solveAll(text: string): string {
  checkCall("solveAll", text);
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(3 * Math.min(text.length, PIECE + 1));
  const solver = new wasm.PackageSolveAll();
  let answers = "";
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE;
    // The two halves of a surrogate pair must be encoded together.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end += 1;
    const { written } = encoder.encodeInto(text.slice(start, end), bytes);
    answers += solver.feed(bytes.subarray(0, written));
  }
  return answers + solver.finish();
}

function checkCall(name: string, text: unknown): void {
  if (!ready) throw new Error(`ringdoku: call \`await init()\` before ${name}()`);
  if (typeof text === "string") return;
  const type = Object.prototype.toString.call(text).slice("[object ".length, -1);
  throw new TypeError(`ringdoku: ${name}() takes a string, not ${type}`);
}

function withPuzzle<T>(answer: (text: string) => T, text: string): T {
  try {
    return answer(text);
  } catch (thrown) {
    // A refusal is plain data. Anything else, such as running out of memory, is not the text's fault.
    if (!Object.hasOwn(thrown as object, "code")) throw thrown;
    const refusal = thrown as wasm.PackageRefusal;
    throw new PuzzleError(refusal.message, refusal);
  }
}

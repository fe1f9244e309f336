/**
 * The one owner of the two workers. Live answers have one to themselves. Long jobs take turns on
 * the other, a slice a call, so a caller shows progress between calls and cancels by not calling.
 */

import { signal } from "@preact/signals-core";
import { type Remote, wrap } from "comlink";
import { type Build, compileWasm, LoadError } from "../../../package/src/compile.ts";
import type { Api } from "./worker";

/** Every view's jobs, each returning a promise: `jobs.solve.answer(puzzle)`. */
export type Jobs = { [View in Exclude<keyof Api, "start">]: Remote<Api[View]> };

export type Failure = LoadError["reason"] | "crash" | "timeout";

/** Why the engine is out of order. The shell words it. */
export const failure = signal<Failure | undefined>(undefined);
/** Counts the retries, so that live answers know to ask again. */
export const attempt = signal(0);

/** The build of the wasm that this browser runs, once it is compiled. */
export const build = signal<Build | undefined>(undefined);

/** A worker with jobs to do that answers none for this long is taken to hang. */
const WATCHDOG_MS = 10_000;

const WASM = {
  simd: new URL("../../wasm/simd.wasm", import.meta.url),
  plain: new URL("../../wasm/plain.wasm", import.meta.url),
};

let compiled: Promise<WebAssembly.Module> | undefined;

/** Downloads and compiles the wasm once for both workers, and again only after a failure. */
function compile(): Promise<WebAssembly.Module> {
  compiled ??= compileWasm(WASM).then(
    (wasm) => {
      build.value = wasm.build;
      return wasm.module;
    },
    (error: unknown) => {
      compiled = undefined;
      throw error;
    },
  );
  return compiled;
}

/** One worker, from its start to its first fault. */
class Engine {
  ended = false;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly api = wrap<Api>(this.worker);
  private readonly ready: Promise<void>;
  /** The `reject` of each job that is waiting for its answer. */
  private readonly waiting = new Set<(error: Error) => void>();
  private started = false;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    // A script that could not be fetched gives a bare event, and one that threw gives a message.
    this.worker.addEventListener("error", (event) =>
      this.end(event.message ? "crash" : "download"),
    );
    this.ready = compile()
      .then((module) => this.api.start(module))
      .then(
        () => {
          this.started = true;
          this.watch();
        },
        (error: unknown) => this.end(error instanceof LoadError ? error.reason : "crash"),
      );
  }

  run<T>(job: (jobs: Jobs) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      if (this.waiting.size === 1) this.watch();
      this.ready
        // Comlink's types stop at the first level of an object, though its proxies do not.
        .then(() => job(this.api as unknown as Jobs))
        .then(resolve, (error: Error) => {
          // After a trap the wasm's memory cannot be trusted.
          if (error.name === "RuntimeError") this.end("crash");
          reject(error);
        })
        .finally(() => {
          this.waiting.delete(reject);
          this.watch();
        });
    });
  }

  /** Restarts the watchdog's time. A slow download is not a hang, so it waits for the start. */
  private watch(): void {
    clearTimeout(this.watchdog);
    if (!this.started || !this.waiting.size) return;
    this.watchdog = setTimeout(() => this.end("timeout"), WATCHDOG_MS);
  }

  private end(why: Failure): void {
    if (this.ended) return;
    this.ended = true;
    this.worker.terminate();
    for (const reject of this.waiting) reject(new Error(`the engine failed: ${why}`));
    this.waiting.clear();
    this.watch();
    failure.value = why;
  }
}

/** Runs jobs on a worker that starts with the first of them, and anew after a fault. */
function lane(): <T>(job: (jobs: Jobs) => Promise<T>) => Promise<T> {
  let engine: Engine | undefined;
  return async (job) => {
    try {
      if (!engine || engine.ended) engine = new Engine();
    } catch (error) {
      failure.value = "unsupported";
      throw error;
    }
    return engine.run(job);
  };
}

/** Runs one quick job on the live worker. For an answer that follows the store, use `live`. */
export const runLive = lane();

/**
 * Runs one slice of a long job, of some tens of milliseconds at most. If the worker fails, the
 * promise rejects, the shell says what happened, and whatever the jobs kept there is gone.
 */
export const runLong = lane();

/** After a failure, has the live answers that it cost asked again. */
export function retry(): void {
  if (!failure.peek()) return;
  failure.value = undefined;
  attempt.value = attempt.peek() + 1;
}

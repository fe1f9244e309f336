// The measurements of wasm, the same in Node and in a browser.

import { init, maxScore, solve, solveAll } from "../../package/lib/index.js";
import bindings from "../../package/wasm/binding.js";
import { median, race, timed } from "./race.mjs";

/**
 * @typedef {object} Peers What bench/peers/src/wasm.rs exports.
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} input
 * @property {() => number} run
 * @property {() => number} output
 */

/**
 * @param {BufferSource} peersWasm
 * @returns {Promise<import("./places.mjs").Place>}
 */
export async function wasmPlace(peersWasm) {
  await init();
  const { instance } = await WebAssembly.instantiate(peersWasm);
  const peers = /** @type {Peers} */ (/** @type {unknown} */ (instance.exports));
  const encoder = new TextEncoder();

  /** @type {(job: string) => import("./race.mjs").Contender} */
  const peer = (job) => (text) =>
    timed(() => {
      const length = job.length + 1 + text.length;
      const start = peers.input(length);
      const input = new Uint8Array(peers.memory.buffer, start, length);
      encoder.encodeInto(text, input.subarray(encoder.encodeInto(`${job}\n`, input).written));
      const written = peers.run();
      return new TextDecoder().decode(new Uint8Array(peers.memory.buffer, peers.output(), written));
    });

  return {
    async race(options) {
      const { task } = options;
      return race(options, {
        // The package has no function for the other two tasks, so they call the core directly.
        ringdoku:
          task === "solve" ? (text) => timed(() => flat(solveAll(text))) : peer(`ringdoku ${task}`),
        sudoku: peer(`sudoku ${task}`),
        ...(task === "first" && { textbook: peer("textbook first") }),
      });
    },
    async timeEach(task, puzzles) {
      const answer = task === "solve" ? verdictOf : scoreOf;
      puzzles.forEach(answer);
      return puzzles.map((puzzle) => {
        const runs = Array.from({ length: 5 }, () => timed(() => answer(puzzle)));
        return { ms: median(runs.map(({ ms }) => ms)), output: runs[0]?.output ?? "" };
      });
    },
    // The module is loaded already, so this only hands back its exports.
    memory: async () => (await bindings({ module_or_path: "" })).memory.buffer.byteLength,
  };
}

/** @param {string} puzzle */
function verdictOf(puzzle) {
  return solve(puzzle).verdict;
}

/** @param {string} puzzle */
function scoreOf(puzzle) {
  const best = maxScore(puzzle);
  return best ? `${best.score} ${best.solution}` : "-1";
}

/**
 * JavaScript joins strings lazily. Reading one makes it do so while the clock still runs.
 * @param {string} text
 */
function flat(text) {
  return text.includes("\n") ? text : "";
}

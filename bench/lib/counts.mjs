// Exact counts and estimates of sparse grids, beside the time that listing them would take.

import * as fs from "node:fs";
import { join } from "node:path";
import { Failure, root } from "../../scripts/lib/shell.mjs";
import { COMMAND, PEERS, program } from "./places.mjs";
import { asText, lines } from "./puzzles.mjs";
import { timed } from "./race.mjs";

/** Where the peer's count stops, as in bench/peers/src/lib.rs. */
const LISTED = 10_000;
/** As many as the page takes. */
const PAGE_WALKS = 20_000;

/** @param {string} clues */
function unplayed(clues) {
  const [candidates, none] = [Array(81).fill(511), Array(81).fill(0)];
  return { rules: {}, clues, candidates, entries: ".".repeat(81), notes: none, ruledOut: none };
}

/**
 * @param {string} file Rows of a grid, a tab and its number of solutions.
 * @returns {Promise<{ where: string, ms: number, listingMs: number, close: number, of: number }[]>}
 */
export async function timeCounts(file) {
  const rows = lines(fs.readFileSync(file, "utf8")).map((row) => row.split("\t"));
  const [grids, counts] = [rows.map(([grid = ""]) => grid), rows.map(([, count]) => Number(count))];
  const listing = program([PEERS, "sudoku", "count"])(asText(grids).repeat(10));
  const sum = (/** @type {number[]} */ values) => values.reduce((total, value) => total + value);
  const listed = 10 * sum(counts.map((count) => Math.min(count, LISTED)));

  const wasm = await import("../../package/wasm/full/binding.js");
  wasm.initSync({ module: fs.readFileSync(join(root, "package/wasm/full/binding_bg.wasm")) });
  const countInWasm = (/** @type {string} */ grid) => {
    const counter = wasm.Counter.plan(unplayed(grid));
    const count = counter?.advance(2 ** 31);
    counter?.free();
    return count;
  };
  const command = (/** @type {string} */ flag) =>
    program([COMMAND, "count", flag, "--threads=1", "--format=json"])(asText(grids));
  const records = (/** @type {string} */ output) => lines(output).map((line) => JSON.parse(line));
  const [native, node] = [command("--exact"), timed(() => grids.map(countInWasm))];

  return [
    {
      where: "native",
      ms: native.ms,
      exact: records(native.output).map(({ count }) => count),
      estimates: records(command("--estimate").output).map(({ estimate }) => estimate),
    },
    {
      where: "node",
      ms: node.ms,
      exact: node.output,
      estimates: grids.map((grid) => wasm.estimate(unplayed(grid), PAGE_WALKS).estimate),
    },
  ].map(({ where, ms, exact, estimates }) => {
    if (exact.join() !== counts.join()) throw new Failure(`a count is wrong: ${where}`);
    const close = counts.filter((count, index) => Math.abs(estimates[index] / count - 1) < 0.15);
    const listingMs = (listing.ms * sum(counts)) / listed;
    return { where, ms, listingMs, close: close.length, of: counts.length };
  });
}

// Hunts for grids that the wasm is slow on, by moving clues and keeping each move that costs time.
// Random grids never show the slow tail. Run this after any change to either engine:
//
//   node bench/climb.mjs [--task score|solve] [--seconds 300] [--seed 1]

import { parseArgs } from "node:util";
import { build } from "../scripts/lib/build.mjs";
import { Failure, main } from "../scripts/lib/shell.mjs";
import { readTable } from "./lib/corpora.mjs";
import { seeded } from "./lib/puzzles.mjs";
import { timed } from "./lib/race.mjs";

/** A climb ends after this many moves without a gain. */
const STALE = 600;

/**
 * Adds, removes, moves or changes one clue.
 * @param {string} puzzle
 * @param {(bound: number) => number} random
 */
function move(puzzle, random) {
  const cells = [...puzzle];
  const clues = [...cells.keys()].filter((cell) => cells[cell] !== ".");
  const clue = clues[random(clues.length || 1)] ?? 0;
  const digit = String(1 + random(9));
  const kind = random(4);
  if (kind === 0) cells[random(81)] = digit;
  else if (kind === 1) cells[clue] = digit;
  else cells[clue] = ".";
  if (kind === 2) cells[random(81)] = puzzle[clue] ?? ".";
  return cells.join("");
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      task: { type: "string", default: "score" },
      seconds: { type: "string", default: "300" },
      seed: { type: "string", default: "1" },
    },
  });
  if (!["score", "solve"].includes(values.task)) throw new Failure("--task is score or solve.");
  build();
  const { init, maxScore, solve } = await import("../package/lib/index.js");
  await init();
  const engine = values.task === "score" ? maxScore : solve;
  const time = (/** @type {string} */ puzzle) => timed(() => engine(puzzle)).ms;

  const random = seeded(Number(values.seed));
  const starts = readTable(values.task === "score" ? "cases" : "traps").map(({ puzzle }) => puzzle);
  const end = performance.now() + 1000 * Number(values.seconds);
  /** @type {{ puzzle: string, ms: number }[]} */
  const peaks = [];
  while (performance.now() < end) {
    // One climb in three goes on from one of the highest peaks so far.
    const earlier = random(3) === 0 ? peaks[random(10)]?.puzzle : undefined;
    let peak = { puzzle: earlier ?? starts[random(starts.length)] ?? "", ms: 0 };
    for (let stale = 0; stale < STALE && performance.now() < end; stale++) {
      const moved = move(peak.puzzle, random);
      const puzzle = random(2) ? moved : move(moved, random);
      if (puzzle === peak.puzzle || time(puzzle) <= peak.ms) continue;
      // Timing it again keeps a hiccup of the machine from passing as a slow grid.
      const ms = Math.min(time(puzzle), time(puzzle), time(puzzle));
      if (ms > peak.ms) [peak, stale] = [{ puzzle, ms }, 0];
    }
    peaks.push(peak);
    peaks.sort((a, b) => b.ms - a.ms);
  }
  for (const { puzzle, ms } of peaks.slice(0, 10)) console.log(`${puzzle}\t${ms.toFixed(2)} ms`);
});

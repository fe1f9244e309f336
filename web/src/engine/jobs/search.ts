/** Searches under other rules. They may take any time, so each call works for one slice. */

import { decidingRules, Search, Tally } from "../../../../package/wasm/full/binding.js";
import type { Grid, Position, Solved } from "../records";
import type { Progress } from "./count";

/** A keystroke may wait behind one slice. */
const SLICE_MS = 12;
const STEPS_BETWEEN_CLOCK_READINGS = 200;
/** The page may ask in turn about a puzzle alone and about the same within its marks. */
const KEPT = 2;

/** Keeps a tool for each of the last puzzles, so that its work can go on. */
function keeping<Tool extends { free(): void }>(make: (puzzle: Position) => Tool) {
  const tools = new Map<string, Tool>();
  return (puzzle: Position): Tool => {
    const key = JSON.stringify(puzzle);
    const tool = tools.get(key) ?? make(puzzle);
    tools.delete(key);
    tools.set(key, tool);
    for (const [old, spent] of [...tools].slice(0, -KEPT)) {
      spent.free();
      tools.delete(old);
    }
    return tool;
  };
}

/** Calls `advance` until it says that it is done, or the slice is over. Gives its last word. */
function forOneSlice<T>(advance: (steps: number) => T | false): T | false {
  const end = performance.now() + SLICE_MS;
  let done: T | false;
  do done = advance(STEPS_BETWEEN_CLOCK_READINGS);
  while (done === false && performance.now() < end);
  return done;
}

const searchOf = keeping((puzzle) => new Search(puzzle));

function solveOn(puzzle: Position): { answer: Solved } | undefined {
  const search = searchOf(puzzle);
  if (!forOneSlice((steps) => search.advance(2, steps))) return undefined;
  const solution = search.solution(0);
  if (!solution) return { answer: { verdict: "none", solution: null } };
  return { answer: { verdict: search.solution(1) ? "multiple" : "unique", solution } };
}

function listOn(puzzle: Position, index: number): { answer: Grid | undefined } | undefined {
  const search = searchOf(puzzle);
  const isDone = forOneSlice((steps) => search.advance(index + 1, steps));
  return isDone ? { answer: search.solution(index) } : undefined;
}

const tallyOf = keeping((puzzle) => Object.assign(new Tally(puzzle), { milliseconds: 0 }));

/** How long such a count takes is not known beforehand, so this gives the time that it has taken. */
function tallyOn(puzzle: Position): Progress {
  const tally = tallyOf(puzzle);
  const isWhole = forOneSlice((steps) => tally.advance(steps));
  tally.milliseconds += SLICE_MS;
  return {
    count: isWhole ? tally.found() : undefined,
    atLeast: tally.found(),
    isTooOpen: isWhole === undefined,
    share: tally.progress(),
    milliseconds: tally.milliseconds,
  };
}

export const searchJobs = { solveOn, listOn, tallyOn, decidingRules };

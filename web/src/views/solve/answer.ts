import { live } from "../../engine/live";
import { clues } from "../../store";

/** Solutions are counted this far on every edit, and further on request. */
export const LIVE_COUNT_LIMIT = 10_000;

export const answer = live(
  () => clues.value,
  (jobs, puzzle) => jobs.solve.answer(puzzle, LIVE_COUNT_LIMIT),
);

/** The Target view's switches, and the answers that follow them. */

import { computed } from "@preact/signals-core";
import { live } from "../../engine/live";
import type { Bounded } from "../../engine/records";
import { full, solver } from "../../engine/workers";
import { clues, start } from "../../state/classic";
import { bit, digitAt, EMPTY, type Grid, merge } from "../../state/grid";
import { isSukaku, type Position, unplayed } from "../../state/position";
import { field } from "../../state/store";
import { mode } from "../../ui/widgets";

export const goal = mode("goal");
export const trying = mode("trying");
export const attempt = field("attempt");

export const lowest = computed(() => goal.value === "min");
/** The digits that a score has to keep: the clues, and the attempt while the player tries. */
export const fixed = computed(() =>
  trying.value ? merge(clues.value, attempt.value) : clues.value,
);

/** The puzzle whose solutions have these digits in place of the clues, and fit its candidates. */
export function keeping(digits: Grid): Position {
  if (!isSukaku(start.value)) return unplayed(digits);
  const narrowed = (mask: number, cell: number) =>
    digitAt(digits, cell) ? mask & bit(digitAt(digits, cell)) : mask;
  return { ...start.value, clues: EMPTY, candidates: start.value.candidates.map(narrowed) };
}

/** Plain clues are scored by the small wasm, and a sukaku by the full one. */
export function score(
  lane: "quick" | "long",
  puzzle: Position,
  lowest: boolean,
): Promise<Bounded | null> {
  return isSukaku(puzzle)
    ? full[lane]((jobs) => jobs.score(puzzle, lowest))
    : solver[lane]((jobs) => jobs.score(puzzle.clues, lowest));
}

export const layout = live(
  solver.quick,
  () => true,
  (jobs) => jobs.rings(),
);

export const best = live(
  solver.quick,
  () => [start.value, lowest.value] as const,
  (_, question) => score("quick", ...question),
);

const bestWithEntries = live(
  solver.quick,
  () => [keeping(fixed.value), lowest.value] as const,
  (_, question) => score("quick", ...question),
);

/** The best that keeps the fixed digits. */
export const reachable = computed(
  () => (fixed.value === clues.value ? best : bestWithEntries).value,
);

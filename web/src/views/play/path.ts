/** The steps from the start to the solution. They give the puzzle's rating and its walk-through. */

import { computed, signal, untracked } from "@preact/signals-core";
import { attempt } from "../../engine/health";
import type { Grid, Position, Stretch } from "../../engine/records";
import { full } from "../../engine/workers";
import { start } from "../../state/store";
import { review, withSolution } from "./game";

/** The whole walk. */
export type Path = Stretch & { puzzle: Position };

const found = signal<Path | undefined>(undefined);
/** The puzzle that was last known to have one solution. It stays while a move is being checked. */
const playable = signal<Position | undefined>(undefined);

/** `undefined` while it is being worked out. */
export const path = computed(() => (found.value?.puzzle === start.value ? found.value : undefined));
/** The step that gives the puzzle its grade. */
export const hardestStep = computed(() => path.value?.frames[path.value.hardest ?? -1]?.step);

async function workOut([puzzle, solution]: [Position, Grid?], stop: AbortSignal): Promise<void> {
  const frames: Path["frames"] = [];
  for (;;) {
    const stretch = await full.long((jobs) =>
      frames.length ? jobs.walk() : jobs.walk(puzzle, solution),
    );
    if (stop.aborted || !stretch) return;
    frames.push(...stretch.frames);
    if (frames.at(-1)?.step) continue;
    found.value = { ...stretch, frames, puzzle };
    return;
  }
}

/** An effect that tells `findPath` of a puzzle that has one. */
export function notePlayable(): void {
  if (review.value) playable.value = review.value.verdict === "unique" ? start.value : undefined;
}

/** An effect that works the path out, and again after a retry. */
export function findPath(): (() => void) | undefined {
  const [puzzle] = [playable.value, attempt.value];
  const isDue = puzzle === start.value && puzzle !== found.peek()?.puzzle;
  const question = isDue && untracked(() => withSolution(puzzle));
  if (!question) return undefined;
  const work = new AbortController();
  // The status line says what became of the worker.
  workOut(question, work.signal).catch(() => {});
  return () => work.abort();
}

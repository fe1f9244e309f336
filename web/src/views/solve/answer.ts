import { computed, signal } from "@preact/signals-core";
import type { QuickCount } from "../../engine/jobs/count";
import { live } from "../../engine/live";
import type { Solved } from "../../engine/records";
import { full, solver } from "../../engine/workers";
import { isMarked, isSukaku, positionOf, startOf } from "../../state/position";
import { derived, position } from "../../state/store";
import { isVariant, searchOf, variantAnswer } from "../../ui/search";
import { mode } from "../../ui/widgets";

/** Whether the full wasm, which counts solutions, has been loaded. */
export const canCount = signal(false);

export const withMarks = mode("withMarks");
export const hasMarks = computed(() => isMarked(position.value));

/** What is being solved. The engine keeps to any marks in it. */
export const task = derived((board) =>
  (board.withMarks && isMarked(board) ? positionOf : startOf)(board),
);
/** Whether more than the clues decides the solutions. */
export const isNarrowed = computed(() => isSukaku(task.value) || isMarked(task.value));

const classicAnswer = live(
  solver.quick,
  () => (isVariant.value ? undefined : task.value),
  async (jobs, asked) => {
    // Both are sent at once, since a second message would wait for the key's frame to be drawn.
    const [found, counted] = await Promise.all([
      isNarrowed.peek() ? full.quick((jobs) => jobs.solve(asked)) : jobs.answer(asked.clues),
      canCount.peek() ? full.quick((jobs) => jobs.countQuickly(asked)) : undefined,
    ]);
    return { ...found, counted };
  },
);

const answerWithinMarks = searchOf(task);

export const answer = computed((): (Solved & { counted?: QuickCount | undefined }) | undefined => {
  if (!isVariant.value) return classicAnswer.value;
  return (isMarked(task.value) ? answerWithinMarks : variantAnswer).value;
});

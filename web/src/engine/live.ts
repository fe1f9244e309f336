/** Answers that follow the state and are never stale. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { attempt, fault } from "./health";
import type { Part } from "./worker";
import type { Jobs, Runner } from "./workers";

/**
 * A worker's answer to the current question.
 *
 *     const answer = live(solver.quick, () => clues.value, (jobs, grid) => jobs.clashes(grid));
 *
 * Its value is `undefined` from the moment that the question changes until the new answer is in,
 * and while `question` gives `undefined`. It asks only while something is drawn from it, and one
 * question at a time, so that fast typing skips the grids in between.
 */
export function live<P extends Part, Question, Answer>(
  run: Runner<P>,
  question: () => Question | undefined,
  ask: (jobs: Jobs<P>, question: Question) => Promise<Answer>,
): ReadonlySignal<Answer | undefined> {
  return liveInSlices(question, async (asked) => ({
    answer: await run((jobs) => ask(jobs, asked)),
  }));
}

/**
 * The same for an answer that takes any number of calls. `slice` gives nothing until it has the
 * answer, and is called again for as long as that is wanted.
 */
export function liveInSlices<Question, Answer>(
  question: () => Question | undefined,
  slice: (question: Question) => Promise<{ answer: Answer } | undefined>,
): ReadonlySignal<Answer | undefined> {
  const current = computed(question);
  const last = signal<{ question: Question; answer: Answer } | undefined>(undefined);
  const asking = signal(false);
  let failed: { question: Question; attempt: number } | undefined;

  function askIfDue(): void {
    const asked = current.value;
    const tried = attempt.value;
    if (asking.value || asked === undefined || asked === last.peek()?.question) return;
    if (failed?.question === asked && failed.attempt === tried) return;
    failed = undefined;
    asking.value = true;
    slice(asked)
      .then(
        (found) => {
          if (found) last.value = { question: asked, answer: found.answer };
        },
        () => {
          failed = { question: asked, attempt: tried };
          if (attempt.peek() === tried) fault.value ??= "crash";
        },
      )
      .finally(() => {
        asking.value = false;
      });
  }

  let stop: (() => void) | undefined;
  return computed(() => (last.value?.question === current.value ? last.value?.answer : undefined), {
    watched: () => {
      stop = effect(askIfDue);
    },
    unwatched: () => stop?.(),
  });
}

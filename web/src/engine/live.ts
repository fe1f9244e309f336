/** Answers that follow the store and are never stale. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { attempt, failure, type Jobs, runLive } from "./workers";

/**
 * The live worker's answer to the current question.
 *
 *     const answer = live(() => clues.value, (jobs, puzzle) => jobs.solve.answer(puzzle));
 *
 * Its value is `undefined` from the moment that the question changes until the new answer is in,
 * and while `question` gives `undefined`. It asks only while something is drawn from it, and one
 * question at a time, so that fast typing skips the grids in between. Every keystroke waits behind
 * the live worker's jobs, so pass `runLong` for one that can take more than a few milliseconds.
 */
export function live<Question, Answer>(
  question: () => Question | undefined,
  ask: (jobs: Jobs, question: Question) => Promise<Answer>,
  run: typeof runLive = runLive,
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
    run((jobs) => ask(jobs, asked))
      .then(
        (answer) => {
          last.value = { question: asked, answer };
        },
        () => {
          failed = { question: asked, attempt: tried };
          failure.value ??= "crash";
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

/** The collection on show, and the loop that works on it. */

import { batch, computed, effect, signal } from "@preact/signals-core";
import { failure } from "../../engine/health";
import type { Question } from "../../engine/jobs/list";
import { notify } from "../notice";
import { view } from "../view";
import { type Collection, type Filter, MAX_ROWS } from "./collection";
import { t } from "./messages";

export const shown = signal<Collection | undefined>(undefined);
export const stopped = signal(false);
export const question = computed<Question>(() => view.value?.question?.() ?? "solve");
/** The one kind of row that is listed, if not all are. */
export const filter = signal<Filter | undefined>(undefined);
export const page = signal(0);

export function show(collection: Collection | undefined): void {
  shown.peek()?.abandon();
  batch(() => {
    shown.value = collection;
    stopped.value = false;
    narrow(undefined);
  });
}

export function narrow(kind: Filter | undefined): void {
  batch(() => {
    filter.value = kind;
    page.value = 0;
  });
}

let isWorking = false;

/** Reads and answers in turn, so that the first answers are there at once. */
async function work(): Promise<void> {
  if (isWorking) return;
  isWorking = true;
  for (;;) {
    const collection = shown.peek();
    if (!collection || stopped.peek() || collection.isAnswered(question.peek())) break;
    try {
      await collection.readOn();
      if (collection.count <= MAX_ROWS) await collection.answerOn(question.peek());
      else if (shown.peek() === collection) giveUp(() => t().tooMany);
    } catch {
      if (shown.peek() !== collection) continue;
      // If the worker failed, the list can be continued. Otherwise the file has changed or gone.
      if (failure.peek()) stopped.value = true;
      else giveUp(() => t().interrupted);
    }
  }
  isWorking = false;
}

function giveUp(text: () => string): void {
  show(undefined);
  notify({ text, error: true });
}

export function workOnLists(): void {
  effect(() => {
    if (shown.value && !stopped.value && question.value) queueMicrotask(work);
  });
  // Verdicts and scores are not of the same kinds.
  question.subscribe(() => narrow(undefined));
}

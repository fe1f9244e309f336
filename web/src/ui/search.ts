/** The verdict of a puzzle with other rules, and what a view shows for as long as there is none. */

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { liveInSlices } from "../engine/live";
import type { Solved } from "../engine/records";
import { full } from "../engine/workers";
import { isAnswerable, regionGaps } from "../state/gaps";
import { hasPuzzle, isPlayed, type Position } from "../state/position";
import { isClassic } from "../state/rules";
import { position, rules, start } from "../state/store";
import { t } from "./messages";
import { timeTheWait } from "./overdue";
import { drawButton } from "./rules/dialog";
import { gapSentence, kindName } from "./rules/words";
import type { Status } from "./view";

/** Nearly every search is over sooner than this, and a way to cancel would only flash by. */
const PATIENCE_MS = 400;

export const isVariant = computed(() => !isClassic(rules.value));

const cancelledAt = signal<Position | undefined>(undefined);
const isCancelled = computed(() => cancelledAt.value === start.value);
const isEmpty = computed(() => !hasPuzzle(position.value) && !isPlayed(position.value));
const canSearch = computed(
  () => isVariant.value && !isEmpty.value && isAnswerable(rules.value) && !isCancelled.value,
);
const isOverdue = signal(false);

/** `puzzle` is the board's, perhaps within its marks. A classic one gets no answer here. */
export function searchOf(puzzle: ReadonlySignal<Position>): ReadonlySignal<Solved | undefined> {
  return liveInSlices(
    () => (canSearch.value ? puzzle.value : undefined),
    (asked) => full.quick((jobs) => jobs.solveOn(asked)),
  );
}

export const variantAnswer = searchOf(start);

/** Times the wait for a view's answer. Returns what stops that. */
export function timeTheSearch(answer: ReadonlySignal<unknown>): () => void {
  const isWaiting = computed(() => canSearch.value && !answer.value);
  return effect(() => timeTheWait(isWaiting, isOverdue, PATIENCE_MS));
}

export interface Interlude {
  readonly status: Status;
  readonly row: TemplateResult;
}

/** What stands in for the verdict while the regions are unfinished, or the search is slow or cancelled. */
export function interlude(): Interlude | undefined {
  const gaps = regionGaps(rules.value);
  if (gaps.length) {
    const status = {
      tone: "plain",
      headline: kindName(rules.value),
      detail: gapSentence(gaps),
    } as const;
    return { status, row: html`<div class="ways">${drawButton("regions")}</div>` };
  }
  if (!isCancelled.value && !isOverdue.value) return undefined;
  const wasCancelled = isCancelled.value;
  const toggle = () => {
    cancelledAt.value = wasCancelled ? undefined : start.value;
  };
  return {
    status: wasCancelled ? { tone: "warn", ...t().cancelled } : { tone: "plain", ...t().searching },
    row: html`<div class="ways searching">
      <progress aria-label=${t().searching.headline} ?hidden=${wasCancelled}></progress>
      <button @click=${toggle}>${wasCancelled ? t().searchOn : t().cancel}</button>
    </div>`,
  };
}

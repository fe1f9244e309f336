/** What the page does and says so that no puzzle is lost. */

import { computed, effect, signal, untracked } from "@preact/signals-core";
import { nothing } from "lit-html";
import { live } from "../engine/live";
import { solver } from "../engine/workers";
import { askToPersist } from "../platform/storage";
import { noteSolution } from "../state/copies";
import { FEWEST_CLUES, filledCells } from "../state/grid";
import { isWorked } from "../state/library";
import type { Session } from "../state/session";
import { act, board, clues, field, keptCopy, start, trouble, writing } from "../state/store";
import { noticeBar, notify } from "../ui/notice";
import { isVariant, variantAnswer } from "../ui/search";
import { input } from "../ui/view";
import { showSaved } from "./dialogs/saved";
import { t } from "./messages";

const classicAnswer = live(
  solver.quick,
  () =>
    !isVariant.value && filledCells(clues.value).length >= FEWEST_CLUES ? clues.value : undefined,
  (jobs, puzzle) => jobs.answer(puzzle),
);
/** A search under other rules may be long, so it runs only where the view asks for it too. */
const isSearched = computed(() => isVariant.value && input.value === "clue");

/** The state has no engine, and needs to know when the clues have become a whole puzzle. */
function reportSolution(): void {
  const { verdict, solution } = (isSearched.value ? variantAnswer : classicAnswer).value ?? {};
  if (verdict === "unique" && solution)
    untracked(() => act(noteSolution<Session>(start.value, solution)));
}

function announceCopies(): void {
  const announced = new Set<string>();
  keptCopy.subscribe((copy) => {
    if (!copy || announced.has(copy.id)) return;
    announced.add(copy.id);
    notify({ text: () => t().copyKept });
  });
}

/** Firefox puts the question to the user, so it waits until there is new work to keep. */
function persistOnceWorked(): void {
  const atStart = writing.peek();
  const stop = writing.subscribe((now) => {
    if (now === atStart || !isWorked(board.peek())) return;
    askToPersist();
    stop();
  });
}

export function keepWorkSafe(): void {
  effect(reportSolution);
  announceCopies();
  persistOnceWorked();
}

const id = field("id");
/** The puzzle on which the warning was dismissed. The next puzzle brings it back. */
const dismissedOn = signal<string | undefined>(undefined);
const warning = computed(() => (dismissedOn.value === id.value ? undefined : trouble.value));

/** The warning that work is not being saved. Unlike other notices it outlasts an edit. */
export function troubleBar(): unknown {
  const why = warning.value;
  if (!why) return nothing;
  const offer = { label: () => t().saved, run: () => showSaved() };
  return noticeBar({ text: () => t().trouble[why], error: true, offer }, () => {
    dismissedOn.value = id.value;
  });
}

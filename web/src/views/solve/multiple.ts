/** A puzzle with several solutions: step through them, see what is open, or make it unique. */

import { computed, signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { liveInSlices } from "../../engine/live";
import { full } from "../../engine/workers";
import { isAnswerable } from "../../state/gaps";
import {
  type Cell,
  cellName,
  digitAt,
  digitsOf,
  filledCells,
  type Grid,
  isEmpty,
  merge,
  symbolOf,
} from "../../state/grid";
import { isMarked } from "../../state/position";
import type { Modes } from "../../state/puzzle";
import { isClassic } from "../../state/rules";
import { edit } from "../../state/session";
import { act, clues, field, set, size } from "../../state/store";
import { possibleDigits } from "../../ui/ambiguity";
import { diagnosis } from "../../ui/diagnosis";
import { ICONS } from "../../ui/icons";
import { formatCount } from "../../ui/language";
import { t as common } from "../../ui/messages";
import type { Scene } from "../../ui/view";
import { held } from "../../ui/widgets";
import { answer, task } from "./answer";
import { tally } from "./count";
import { t } from "./messages";

const chosen = field("showing");

/** Choosing what to show also ends the typing, during which no solution is shown. */
function show(showing: Modes["showing"]): void {
  set({ showing, typingIn: null });
}

const nth = field("nth");
/** The solution that was on show before the last step, to light up what differs. */
const before = signal<{ puzzle: Grid; solution: Grid | undefined } | undefined>(undefined);

const later = liveInSlices(
  () => (isAnswerable(task.value.rules) ? ([task.value, nth.value] as const) : undefined),
  ([puzzle, index]) =>
    full.quick(async (jobs) =>
      isClassic(puzzle.rules)
        ? { answer: await jobs.nthSolution(puzzle, index) }
        : jobs.listOn(puzzle, index),
    ),
);
const solution = computed(() => (nth.value ? later.value : (answer.value?.solution ?? undefined)));

/** Possible digits and added clues ignore the marks, so within marks only the solutions are shown. */
function shownPart(): Modes["showing"] {
  return isMarked(task.value) ? "solutions" : chosen.value;
}

export function shownSolution(): Grid | undefined {
  return shownPart() === "solutions" ? solution.value : undefined;
}

/** The clues that leave one solution. There are none if the search for them was stopped. */
const added = computed(() => {
  const found = diagnosis.value;
  return found && (found.verdict === "multiple" ? found.added : "");
});

function goTo(index: number): void {
  before.value = { puzzle: clues.value, solution: solution.value };
  set({ nth: index, showing: "solutions", typingIn: null });
}

/** `shading` marks the cells in which the solutions differ. */
export function multipleScene(shading: Scene | undefined): Scene {
  if (shownPart() === "possible") {
    const masks = possibleDigits.value ?? undefined;
    const settled = Array.from(masks ?? [], digitsOf).map((all) =>
      all[1] ? "." : symbolOf(all[0] ?? 0),
    );
    return { digits: masks && settled.join(""), candidates: masks, ...shading };
  }
  if (shownPart() === "unique") {
    const digits = added.value ?? "";
    return {
      digits,
      cellClass: (cell) => (digitAt(digits, cell) ? "good" : ""),
      cellNote: (cell) => (digitAt(digits, cell) ? t().suggested : ""),
    };
  }
  const last = before.value?.puzzle === clues.value ? before.value.solution : undefined;
  const digits = solution.value ?? last;
  const cellClass = (cell: Cell) =>
    last && last[cell] !== digits?.[cell] ? "lit" : `faint ${shading?.cellClass?.(cell) ?? ""}`;
  return { ...shading, digits, cellClass };
}

function stepper(): TemplateResult {
  const index = nth.value;
  const { count, capped } = tally.value;
  const arrow = (label: string, image: TemplateResult, to: number) => {
    const exists = to >= 0 && (to < count || capped);
    const go = () => exists && goTo(to);
    return html`<button aria-label=${label} aria-disabled=${!exists} @click=${go}>${image}</button>`;
  };
  return html`<div class="stepper">
    ${arrow(t().previous, ICONS.previous, index - 1)}
    <p aria-live="polite">
      <span aria-hidden="true">${index + 1}</span>
      <span class="visually-hidden">${t().nth(index + 1, formatCount(count) + (capped ? "+" : ""))}</span>
    </p>
    ${arrow(t().next, ICONS.next, index + 1)}
  </div>`;
}

function addButton(): TemplateResult {
  const extra = isEmpty(added.value ?? "") ? undefined : added.value;
  const puzzle = clues.value;
  const apply = () =>
    extra &&
    clues.value === puzzle &&
    act(edit({ clues: merge(puzzle, extra), showing: "solutions" }));
  return html`<button class="primary" aria-disabled=${!extra} @click=${apply}>
    ${extra ? t().add(filledCells(extra).length) : t().modes.unique}
  </button>`;
}

/** The other ways to look at the solutions. */
export function partButtons(): TemplateResult {
  const isOn = shownPart() === "possible";
  return html`<button aria-pressed=${isOn} @click=${() => show(isOn ? "solutions" : "possible")}>${t().modes.possible}</button>
    <button @click=${() => show("unique")}>${t().modes.unique}</button>`;
}

/** `instead` takes the place of those. */
export function multipleControls(instead?: TemplateResult): TemplateResult {
  const part = shownPart();
  if (isMarked(task.value)) return html`<div class="ways">${stepper()}</div>`;
  if (part === "unique") {
    return html`<div class="ways">
      ${addButton()}<button @click=${() => show("solutions")}>${t().back}</button>
    </div>`;
  }
  return html`<div class="ways">${stepper()}${instead ?? partButtons()}</div>`;
}

function isGivenUp(): boolean {
  if (shownPart() === "possible") return possibleDigits.value === null;
  return shownPart() === "unique" && added.value !== undefined && isEmpty(added.value);
}

/** A line for the status, if the board shows something other than a solution. */
export function partInWords(): string {
  if (isGivenUp()) return common().tooLong;
  return { solutions: "", possible: t().possibleShort, unique: t().uniqueShort }[shownPart()];
}

function suggestion(extra: Grid): TemplateResult {
  const list = filledCells(extra).map(
    (cell) => `${cellName(cell, size.value)}\u00a0=\u00a0${extra[cell]}`,
  );
  return html`<p class="muted">${t().enough(list)}</p>`;
}

export function multiplePanel(): TemplateResult | undefined {
  if (isGivenUp()) return html``;
  if (shownPart() === "unique") return held(added.value, suggestion);
  return shownPart() === "possible" ? html`<p class="muted">${t().possibleNote}</p>` : undefined;
}

/** A puzzle with no solution: the clues and the cages that conflict, and the likely typos. */

import "./unsolvable.css";
import { computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Diagnosis, Repair, SumRepair } from "../engine/records";
import { cageGaps } from "../state/gaps";
import { type Cell, cellName, symbolOf, withDigit } from "../state/grid";
import { isSukaku, type Position } from "../state/position";
import { sizeOf } from "../state/rules";
import { edit } from "../state/session";
import { act, rules, start } from "../state/store";
import { diagnosis } from "./diagnosis";
import { t } from "./messages";
import { closeModal, showModal } from "./modal";
import { drawables, drawButton } from "./rules/dialog";
import { offerButton, offerWords, rulesToOffer } from "./rules/offer";
import { gapSentence } from "./rules/words";
import type { Scene } from "./view";
import { held } from "./widgets";

type Unsolvable = Extract<Diagnosis, { verdict: "none" }>;

/** A change to one clue or one sum. */
interface Typo {
  readonly cells: readonly Cell[];
  readonly sentence: string;
  readonly brief: string;
  readonly isUnique: boolean;
  readonly change: Partial<Position>;
}

/** How many repairs the controls have room for. unsolvable.css hides the rest on a phone. */
const SHORT_LIST = { phone: 2, desktop: 4 };
const NOTHING_FOUND: Unsolvable = {
  verdict: "none",
  clashes: [],
  conflict: [],
  repairs: [],
  stopped: true,
};

/** A long search may have found no solution where the diagnosis ran out of steps before it. */
const unsolvable = computed(() => {
  const found = diagnosis.value;
  return found?.verdict === "none"
    ? found
    : found?.verdict === "unknown"
      ? NOTHING_FOUND
      : undefined;
});

/** Whether the rules or the candidates have no solution even without the clues and the cages. */
const isBeyondRepair = computed(() => {
  const found = unsolvable.value;
  return found && !found.stopped && !found.conflict.length && !found.cages?.length;
});

/** The cells of the repair under the pointer or the focus. */
const pointed = signal<readonly Cell[]>([]);

export function unsolvableScene(): Scene {
  const { conflict = [], cages = [] } = unsolvable.value ?? {};
  const all = rules.value.cages ?? [];
  // Marking nearly every cage would point at nothing.
  const caged =
    2 * cages.length > all.length + 1 ? [] : cages.flatMap((at) => all[at]?.cells ?? []);
  const lit = pointed.value;
  const look = (cell: Cell) => {
    if (conflict.includes(cell)) return `conflict ${lit.includes(cell) ? "pointed" : ""}`;
    return lit.includes(cell) ? "strong" : caged.includes(cell) ? "bad" : "";
  };
  return {
    cellClass: look,
    cellNote: (cell) => (conflict.includes(cell) || caged.includes(cell) ? t().inConflict : ""),
  };
}

/** What the status says of a puzzle with other rules. */
export function variantConflict(): string {
  const [rule] = rulesToOffer("none");
  const faults = cageGaps(rules.value).filter(({ kind }) => kind === "cage" || kind === "total");
  if (rule) return offerWords(rule);
  return gapSentence(faults) || (isBeyondRepair.value ? t().nothingFits : t().variantConflict);
}

function clueTypo({ rules, clues }: Position, { cell, digit, verdict }: Repair): Typo {
  const [name, old, next] = [
    cellName(cell, sizeOf(rules)),
    clues.charAt(cell),
    symbolOf(digit ?? 0),
  ];
  return {
    cells: [cell],
    sentence: next ? t().change(name, old, next) : t().remove(name, old),
    brief: `${name}: ${old} → ${next || t().blank}`,
    isUnique: verdict === "unique",
    change: { clues: withDigit(clues, cell, digit ?? 0) },
  };
}

function sumTypo({ rules }: Position, { cage, sum, verdict }: SumRepair): Typo {
  const { cages = [] } = rules;
  const [cells, old] = [cages[cage]?.cells ?? [], String(cages[cage]?.sum)];
  const name = cellName(Math.min(...cells), sizeOf(rules));
  const changed = cages.map((other, at) => (at === cage ? { ...(sum && { sum }), cells } : other));
  return {
    cells,
    sentence: sum ? t().changeSum(name, old, String(sum)) : t().removeSum(name, old),
    brief: `${t().sumAt(name)}: ${old} → ${sum ?? t().blank}`,
    isUnique: verdict === "unique",
    change: { rules: { ...rules, cages: changed } },
  };
}

function typoButton(
  { cells, sentence, brief, isUnique, change }: Typo,
  puzzle: Position,
): TemplateResult {
  const point = () => {
    pointed.value = cells;
  };
  // Removing a focused button blurs it in the middle of drawing, when no signal may change.
  const leave = () =>
    queueMicrotask(() => {
      if (String(pointed.value) === String(cells)) pointed.value = [];
    });
  const apply = () => {
    leave();
    closeModal();
    if (start.value === puzzle) act(edit(change));
  };
  return html`<button
    @click=${apply}
    @pointerenter=${point}
    @pointerleave=${leave}
    @focus=${point}
    @blur=${leave}
  >
    <span class="sentence">${sentence}</span>
    <span class="brief" aria-hidden="true">${brief}</span>
    <span class=${isUnique ? "tag good" : "tag"}>${isUnique ? t().givesOne : t().givesSeveral}</span>
  </button>`;
}

function typoList(typos: Typo[], puzzle: Position): TemplateResult {
  return html`<div class="repairs" role="group" aria-label=${t().typos}>
    ${typos.map((typo) => typoButton(typo, puzzle))}
  </div>`;
}

function firstTypos({ repairs, sums = [], stopped }: Unsolvable): TemplateResult {
  const puzzle = start.value;
  const typos = [
    ...repairs.map((repair) => clueTypo(puzzle, repair)),
    ...sums.map((repair) => sumTypo(puzzle, repair)),
  ].sort((a, b) => Number(b.isUnique) - Number(a.isUnique));
  if (isBeyondRepair.value) return html``;
  if (!typos.length) {
    const words = stopped ? t().unsought : drawables().length ? t().noSumRepair : t().noRepair;
    return html`<p class="muted">${words}</p>`;
  }
  const showAll = () =>
    showModal("all-repairs", { title: () => t().typos, body: () => typoList(typos, puzzle) });
  const more = html`<button class="link ${typos.length > SHORT_LIST.desktop ? "" : "on-phone"}"
    @click=${showAll}>${t().all(typos.length)}</button>`;
  return html`<div class="typos">
    ${typoList(typos.slice(0, SHORT_LIST.desktop), puzzle)}
    ${typos.length > SHORT_LIST.phone ? more : nothing}
  </div>`;
}

/** The likely typos, or a rule that may be too many, as a view's row of controls. */
export function unsolvableControls(): TemplateResult {
  const offered = rulesToOffer("none");
  return offered.length
    ? html`<div class="ways">${offered.map(offerButton)}</div>`
    : held(unsolvable.value, firstTypos);
}

function conflictWords({ conflict, cages = [], stopped }: Unsolvable): string {
  if (stopped) return t().stopped;
  if (conflict.length || cages.length) return t().conflict(conflict.length, cages.length);
  return isSukaku(start.value) ? t().candidatesConflict : t().rulesConflict;
}

export function unsolvablePanel(): TemplateResult {
  const editors = drawables().map((part) => drawButton(part, false));
  return html`${held(unsolvable.value, (found) => html`<p class="muted">${conflictWords(found)}</p>`)}
    ${editors.length ? html`<div class="row">${editors}</div>` : nothing}`;
}

/** Where the score comes from: by ring, by the digit in one cell, and by the 17 deciding cells. */

import { signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "../../engine/live";
import type { Bounded, Rings } from "../../engine/records";
import { solver } from "../../engine/workers";
import { clues } from "../../state/classic";
import { cellName, DIGITS, digitAt, withDigit } from "../../state/grid";
import { field, selected } from "../../state/store";
import { fold, held } from "../../ui/widgets";
import { t } from "./messages";
import { fixed, goal, keeping, lowest, score, trying } from "./state";

export const whyOpen = signal(false);

const id = field("id");
/** The puzzle whose scores by digit were asked for. */
const peekedAt = signal("");
const peeking = {
  get value(): boolean {
    return peekedAt.value === id.value;
  },
  set value(isOpen: boolean) {
    peekedAt.value = isOpen ? id.value : "";
  },
};

const byDigit = live(
  solver.long,
  () =>
    [
      DIGITS.map((digit) => keeping(withDigit(fixed.value, selected.value % 81, digit))),
      lowest.value,
    ] as const,
  (_, [puzzles, low]) => Promise.all(puzzles.map((puzzle) => score("long", puzzle, low))),
);

/** With no full grid to add up, it shows the weights alone. */
export function ringTable(shown: Bounded | undefined, { rings, weights }: Rings): TemplateResult {
  const ring = (index: number) => {
    const [weight = 0, sum] = [weights[rings.indexOf(index)], shown?.sums.ringSums[index]];
    return html`<li class="ring-${index}">
      ${sum ? html`<span>${weight} × ${sum}</span> <b>${weight * sum}</b>` : html`<b>× ${weight}</b>`}
    </li>`;
  };
  return html`<section class="figures">
    <h2>${shown ? html`${t().byRing} <span class="muted">${t().byRingNote}</span>` : t().weights}</h2>
    <ul class="ring-sums">${[...new Set(rings)].map(ring)}</ul>
  </section>`;
}

function digitList(found: (Bounded | null)[]): TemplateResult {
  const scores = found.flatMap((one) => one?.score ?? []);
  const top = lowest.value ? Math.min(...scores) : Math.max(...scores);
  const item = (one: Bounded | null, index: number) => {
    // A stopped search has only shown that this much can be reached.
    const sign = !one?.bound ? "" : lowest.value ? "≤" : "≥";
    const none = html`<span role="img" aria-label=${t().impossible}>–</span>`;
    return html`<li class=${one ? (one.score === top ? "top" : "") : "out"}>
      <b>${index + 1}</b> ${one ? html`<span>${sign}${one.score}</span>` : none}
    </li>`;
  };
  return html`<ul class="digit-scores">${found.map(item)}</ul>`;
}

export function digitTable(): TemplateResult {
  const cell = cellName(selected.value);
  const title = t()[goal.value].byDigit(cell);
  const table = () =>
    digitAt(clues.value, selected.value)
      ? html`<p class="muted">${t().isClue(cell)}</p>`
      : held(byDigit.value, digitList);
  // The row gives the best digit away, so it stays folded while the player tries the puzzle.
  if (trying.value) {
    return fold(title, peeking, () => html`<div class="figures by-digit">${table()}</div>`);
  }
  return html`<section class="figures by-digit"><h2>${title}</h2>${table()}</section>`;
}

/** `shown` is the grid on the board, if that is a full one. */
export function why(shown: Bounded | undefined, { base }: Rings): TemplateResult {
  const line = (label: string, value: number | undefined, sign = "+") =>
    html`<tr><th scope="row">${label}</th><td>${sign} ${value ?? "?"}</td></tr>`;
  return fold(
    t().why,
    whyOpen,
    () => html`<p class="muted">${t().whyText}</p>
      <table class="formula">
        ${line(t().base, base, "")}
        ${line(t().cornerBlocks, shown?.sums.cornerBlocks)}
        ${line(t().corners, shown?.sums.corners)}
        ${line(t().centre, shown?.sums.centre)}
        ${shown ? line(t().total, shown.score, "=") : nothing}
      </table>`,
  );
}

/** Keeps the solution of somebody's game out of sight in the views that would show it. */

import { computed } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { merge } from "../state/grid";
import { isSolution } from "../state/layout";
import { resumeGame } from "../state/session";
import { act, board, set } from "../state/store";
import { t } from "./messages";

export const isConcealed = computed(() => {
  const { concealed, rules, clues, entries } = board.value;
  return concealed && !isSolution(rules, merge(clues, entries));
});

/** The deliberate step to the solution, beside the way back. */
export function concealedWays(): TemplateResult {
  return html`<div class="ways">
    <button class="primary" @click=${() => act(resumeGame)}>${t().resume}</button>
    <button @click=${() => set({ concealed: false })}>${t().reveal}</button>
  </div>`;
}

export function concealedNote(): TemplateResult {
  return html`<p class="muted">${t().concealed}</p>`;
}

/** The keypad and the row of tools under the board. */

import { html, nothing, type TemplateResult } from "lit-html";
import { DIGITS, EMPTY } from "../grid";
import { ICONS } from "../icons";
import {
  canRedo,
  canUndo,
  clues,
  edit,
  entries,
  fresh,
  load,
  marks,
  pencil,
  redo,
  undo,
} from "../store";
import { backspace, type } from "./entry";
import { t } from "./messages";
import { input } from "./views";

/** Keeps the focus on the board, so that the mouse and the keyboard can take turns. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function clear(): void {
  if (input.value === "clues") load(EMPTY);
  else edit(fresh(clues.value));
}

function canClear(): boolean {
  if (input.value === "clues" && clues.value !== EMPTY) return true;
  return entries.value !== EMPTY || marks.value.some(Boolean);
}

// A disabled button would lose the focus, and the keyboard user's place with it.
function tool(label: string, image: TemplateResult, run: () => void, enabled = true) {
  return html`<button class="quiet" aria-disabled=${!enabled} @click=${run}>${image}${label}</button>`;
}

function tenthKey(): TemplateResult {
  if (input.value !== "play") {
    return html`<button class="word" @click=${() => type(0)}>${ICONS.skip}${t().skip}</button>`;
  }
  const toggle = () => {
    pencil.value = !pencil.value;
  };
  return html`<button class="word" aria-pressed=${pencil.value} @click=${toggle}>
    ${ICONS.pencil}${t().pencil}
  </button>`;
}

export function keypad(): TemplateResult | typeof nothing {
  if (input.value === "none") return nothing;
  const pen =
    input.value === "clues" ? "" : input.value === "play" && pencil.value ? "marks" : "entries";
  return html`
    <div class="keypad ${pen}" role="group" aria-label=${t().keypad} @mousedown=${keepFocus}>
      ${DIGITS.map((digit) => html`<button @click=${() => type(digit)}>${digit}</button>`)}
      ${tenthKey()}
    </div>
    <div class="tools" @mousedown=${keepFocus}>
      ${tool(t().undo, ICONS.undo, undo, canUndo.value)}
      ${tool(t().redo, ICONS.redo, redo, canRedo.value)}
      ${tool(t().erase, ICONS.erase, backspace)}
      ${tool(t().clear, ICONS.clear, clear, canClear())}
    </div>`;
}

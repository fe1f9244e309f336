/** The editor of cages and regions. It stands in for the view until Done is pressed. */

import { original } from "../../ui/original";
import { t } from "./messages";
import "./editor.css";
import { computed, effect, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { startDrawing, stopDrawing } from "../../state/drawing";
import { isAnswerable } from "../../state/gaps";
import { act, field, rules } from "../../state/store";
import { coverBoard, returnToBoard } from "../../ui/main-board";
import { t as ruleWords } from "../../ui/rules/words";
import type { Scene, View } from "../../ui/view";
import { cagesTool } from "./cages";
import { chosenBrush, regionsTool } from "./regions";

const drawing = field("drawing");
const tool = computed(() => (drawing.value === "regions" ? regionsTool : cagesTool));

/** In a jigsaw killer, the cages follow the regions. */
function done(): void {
  const hasCagesToDraw = tool.value === regionsTool && rules.value.cages?.length === 0;
  act(hasCagesToDraw && isAnswerable(rules.value) ? startDrawing("cages") : stopDrawing);
  returnToBoard();
}

const showsPicture = signal(false);

function pictureButton(): unknown {
  const toggle = () => {
    showsPicture.value = !showsPicture.value;
  };
  if (!original.value) return nothing;
  return html`<button aria-pressed=${showsPicture.value} @click=${toggle}>${t().picture}</button>`;
}

/** What the tool shows, and the cells that were doubtful in the picture. */
function scene(): Scene {
  const [own, doubtful] = [tool.value.scene(), original.value?.doubtful ?? []];
  return {
    ...own,
    cellClass: (cell) => `${own.cellClass?.(cell)} ${doubtful.includes(cell) ? "unchecked" : ""}`,
    cellNote: (cell) => (doubtful.includes(cell) ? t().unchecked : ""),
  };
}

function controls(): TemplateResult {
  // The board keeps the focus, so that the mouse and the keyboard can take turns.
  return html`<div class="ways editing" @mousedown=${(event: Event) => event.preventDefault()}>
    ${tool.value.buttons()}${pictureButton()}<button class="primary" @click=${done}>${ruleWords().done}</button>
  </div>`;
}

export default {
  scene,
  status: () => tool.value.status(),
  pen: () => tool.value.pen,
  isLocked: () => true,
  controls,
  panel: () => html`<p class="muted">${tool.value.keysInWords()}</p>`,
  open() {
    chosenBrush.value = 0;
    showsPicture.value = false;
    return effect(() =>
      showsPicture.value && original.value ? coverBoard(original.value.canvas) : undefined,
    );
  },
} satisfies View;

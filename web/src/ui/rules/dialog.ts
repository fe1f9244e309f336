/** The dialog that chooses the size and the rules. Each change is made at once, and can be undone. */

import { isAvailable } from "../../engine/workers";
import "./rules.css";
import { html, nothing, type TemplateResult } from "lit-html";
import { resize, startDrawing, switchRule } from "../../state/drawing";
import { cageGaps, regionGaps } from "../../state/gaps";
import { type Drawable, isBlank } from "../../state/puzzle";
import { has, isClassic, isOptional, RULES, type Rule, SIZES } from "../../state/rules";
import { act, board, rules, set, size } from "../../state/store";
import { returnToBoard } from "../main-board";
import { closeModal, showModal } from "../modal";
import { notify, UNDO } from "../notice";
import { t } from "./words";

/** What can be drawn under the board's rules, the regions first. */
export function drawables(): Drawable[] {
  return (["regions", "cages"] as const).filter((part) => rules.value[part]);
}

/** The first of those that is not finished. */
export function unfinished(): Drawable | undefined {
  return drawables().find((part) => (part === "cages" ? cageGaps : regionGaps)(rules.value).length);
}

export function drawButton(part: Drawable, isMain = true): TemplateResult {
  const draw = () => {
    closeModal();
    act(startDrawing(part));
    returnToBoard();
  };
  return html`<button class=${isMain ? "primary" : ""} @click=${draw}>${t().draw[part]}</button>`;
}

function sizeChoice(): TemplateResult {
  const choose = (event: Event) => {
    const hadPuzzle = !isBlank(board.value);
    act(resize(Number((event.target as HTMLSelectElement).value)));
    if (hadPuzzle) notify({ text: () => t().resized, offer: UNDO });
  };
  const option = (side: number) =>
    html`<option value=${side} .selected=${side === size.value}>${side}×${side}</option>`;
  return html`<label class="size">${t().size}<select @change=${choose}>${SIZES.map(option)}</select></label>`;
}

function ruleChoice(rule: Rule): TemplateResult {
  const isOn = has(rules.value, rule);
  return html`<label class="rule">
    <input type="checkbox" .checked=${isOn} ?disabled=${!isOptional(rule, size.value)}
      @change=${() => act(switchRule(rule, !isOn))} />
    <span>${t().names[rule]} <span class="muted">${t().meanings[rule]}</span></span>
  </label>`;
}

function leave(): void {
  closeModal();
  returnToBoard();
}

function body(): TemplateResult {
  const isEmpty = isBlank(board.value);
  // On an empty board in Play, the next step is more likely to choose how hard a new puzzle is.
  const next = isEmpty && board.value.view === "play" ? undefined : unfinished();
  const makeOne = () => {
    set({ view: "play", drawing: null });
    leave();
  };
  const offersOne = isEmpty && !isClassic(rules.value) && board.value.view !== "play";
  return html`<div class="stack">
    ${sizeChoice()} ${RULES.map(ruleChoice)}
    <div class="ways">
      ${drawables().map((part) => drawButton(part, part === next))}
      <button class=${next ? "" : "primary"} @click=${leave}>${t().done}</button>
    </div>
    ${offersOne ? html`<button class="link" @click=${makeOne}>${t().makeOne}</button>` : nothing}
  </div>`;
}

export function showRules(): void {
  // Other rules need the full wasm, which can download while they are being chosen.
  void isAvailable("full");
  showModal("rules", { title: () => t().rules, body });
}

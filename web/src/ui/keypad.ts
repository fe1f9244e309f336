/** The keypad and the row of tools under the board. */

import { computed } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { bit, digitsUpTo, symbolOf } from "../state/grid";
import { visibleMarks } from "../state/marks";
import { newPuzzle } from "../state/opening";
import { isBlank } from "../state/puzzle";
import { isClassic } from "../state/rules";
import { act, board, canRedo, canUndo, size } from "../state/store";
import { backspace, skip } from "../state/typing";
import { redo, undo } from "../state/undo";
import { typeDigit } from "./digits";
import { ICONS } from "./icons";
import { t } from "./messages";
import { showRules } from "./rules/dialog";
import { t as ruleWords } from "./rules/words";
import { input, pen, view } from "./view";
import { mode } from "./widgets";

const pencil = mode("pencil");
const isNew = computed(() => {
  const { rules, selected, trying } = board.value;
  return isBlank(board.value) && isClassic(rules) && !selected && !trying;
});
/** On a grid above size 9 the marks are too small to read, so the keys show those of the selected cell. */
const marksOnKeys = computed(() =>
  size.value > 9 && input.value === "entry"
    ? (visibleMarks(board.value)[board.value.selected] ?? 0)
    : 0,
);

/** Keeps the focus on the board, so that the mouse and the keyboard can take turns. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

// A disabled button would lose the focus, and the keyboard user's place with it.
function tool(label: string, image: unknown, run: () => void, enabled = true) {
  return html`<button class="quiet" aria-label=${label} aria-disabled=${!enabled} @click=${() => enabled && run()}>${image}<span>${label}</span></button>`;
}

/** A letter also shows its number, for puzzles that are printed with those. */
function digitKey(digit: number): TemplateResult {
  const [note, words] = view.value?.keyNote?.(digit) ?? [digit > 9 ? digit : nothing, nothing];
  const symbol = symbolOf(digit);
  return html`<button class=${marksOnKeys.value & bit(digit) ? "marked" : nothing} aria-label=${symbol}
    data-note=${note} title=${words} @click=${() => typeDigit(digit)}>${symbol}</button>`;
}

function lastKey(): TemplateResult {
  if (input.value !== "entry") {
    return html`<button class="word" @click=${() => act(skip)}>${ICONS.skip}${t().skip}</button>`;
  }
  const toggle = () => {
    pencil.value = !pencil.value;
  };
  return html`<button class="word" aria-pressed=${pencil.value} @click=${toggle}>
    ${ICONS.pencil}${t().pencil}
  </button>`;
}

/** Two rows of keys on a phone, and one on a desktop. */
function keyRows(keys: TemplateResult[]): TemplateResult {
  const ink =
    input.value === "entry" && pencil.value
      ? "marks"
      : input.value === "clue" || pen.value
        ? ""
        : "entries";
  const columns = Math.ceil(keys.length / 2);
  const looks = [ink, keys.length > 11 && "many", keys.length % 2 && "odd"]
    .filter(Boolean)
    .join(" ");
  return html`<div class="keypad ${looks}" .style=${`--columns: ${columns}`} role="group" aria-label=${t().keypad} @mousedown=${keepFocus}>${keys}</div>`;
}

/** The tools are there in every view, and the keys wherever the board takes them. */
export function keypad(): TemplateResult {
  const digitKeys = () => [...digitsUpTo(size.value).map(digitKey), lastKey()];
  const keys = pen.value?.keys() ?? (input.value === "none" ? undefined : digitKeys());
  const erase = () => (pen.value ? pen.value.erase() : act(backspace));
  return html`${keys ? keyRows(keys) : nothing}
    <div class="tools" @mousedown=${keepFocus}>
      ${tool(t().newPuzzle, ICONS.add, () => act(newPuzzle), !isNew.value)}
      ${tool(ruleWords().rules, nothing, showRules)}
      ${tool(t().undo, ICONS.undo, () => act(undo), canUndo.value)}
      ${tool(t().redo, ICONS.redo, () => act(redo), canRedo.value)}
      ${tool(t().erase, ICONS.erase, erase, Boolean(keys))}
    </div>`;
}

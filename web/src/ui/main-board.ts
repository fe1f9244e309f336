/** The board in the middle of the page: the store's puzzle, with what the view shows on it. */

import { computed, effect, signal } from "@preact/signals-core";
import { html, nothing } from "lit-html";
import { emptyGrid, merge } from "../state/grid";
import { clashingCells } from "../state/layout";
import { ownDigits } from "../state/puzzle";
import { act, board, clues, rules, selected, size } from "../state/store";
import { select } from "../state/typing";
import { Board, type BoardEvents } from "./board/board";
import { acceptComposition } from "./composition";
import { facesOf, geometryOf } from "./faces";
import { t } from "./messages";
import { timeTheWait } from "./overdue";
import { kindName, undrawnRules } from "./rules/words";
import { input, pen, pending, view } from "./view";

/** The player's digits, where the view shows them. */
export const own = computed(() =>
  view.value?.isLocked?.() ? emptyGrid(size.value) : ownDigits(board.value),
);
export const clashes = computed(() => clashingCells(rules.value, merge(clues.value, own.value)));

/** Nearly every answer comes within this time. */
const LINGER_MS = 120;
const overdue = signal(false);
const lingering = computed(() => pending.value && !overdue.value);

let main: Board | undefined;

export function isOnBoard(target: EventTarget | null): boolean {
  return main?.holds(target) ?? false;
}

export function focusBoard(options?: FocusOptions): void {
  main?.focus(options);
}

/** Brings the board back into view, after a control further down has changed it. */
export function returnToBoard(): void {
  focusBoard({ preventScroll: true });
  scrollTo(0, 0);
}

/** Lays a picture over the board. Returns what takes it away. */
export function coverBoard(picture: HTMLElement): () => void {
  main?.element.after(picture);
  return () => picture.remove();
}

/** The line under the board, for the rules that it cannot show. */
export function ruleLine(): unknown {
  const words = undrawnRules(rules.value);
  return words ? html`<p class="rule-line muted">${words}</p>` : nothing;
}

export function drawBoard(slot: HTMLElement, key: BoardEvents["key"]): void {
  const drawn = new Board({
    // A tap ends any run of keys, even on the selected cell, so that Erase then clears that cell.
    tap: (cell) => (pen.value ? pen.value.tap(cell) : act(select(cell))),
    drag: (cells, isOver) => pen.value?.drag(cells, isOver),
    key,
  });
  main = drawn;
  slot.replaceChildren(drawn.element);

  const scene = computed(() => view.value?.scene() ?? {});
  const shownRules = computed(() => scene.value.rules ?? rules.value);
  const geometry = computed(() => geometryOf(shownRules.value));
  const label = computed(() =>
    [t().board, kindName(rules.value), undrawnRules(rules.value)].filter(Boolean).join(t().comma),
  );
  /** How many cells have been made, which a new size changes. */
  const cellCount = signal(0);
  effect(() => timeTheWait(pending, overdue, LINGER_MS));
  effect(() => {
    drawn.draw({
      geometry: geometry.value,
      cells: facesOf(
        { rules: rules.value, clues: clues.value },
        own.value,
        scene.value,
        clashes.value,
      ),
      drawings: scene.value.drawings,
      selected: selected.value,
      label: label.value,
      isNumbered: true,
      isAwaiting: lingering.value,
      isDrawable: Boolean(pen.value),
    });
    cellCount.value = clues.value.length;
  });
  // A game needs P and Shift+digit, and a large grid its letters, which an input method would keep.
  effect(() => {
    const isOn = cellCount.value <= 81 && input.value !== "entry";
    for (const cell of drawn.cells) acceptComposition(cell, isOn);
  });
}

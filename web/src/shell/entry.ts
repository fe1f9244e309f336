/** What typing does to the work, whether it comes from the keyboard or the keypad. */

import { batch } from "@preact/signals-core";
import { bit, type Cell, digitAt, withDigit } from "../grid";
import { clues, edit, entries, marks, pencil, removed, selected, setClues, work } from "../store";
import { input } from "./views";

/** The digit that a character stands for, full-width or not, with 0 for a blank. */
export function digitOf(character: string): number | undefined {
  const plain = character.normalize("NFKC");
  if (/^[1-9]$/.test(plain)) return Number(plain);
  return /^[0.。 ]$/.test(plain) ? 0 : undefined;
}

/** Whether the selection is where typing left it. Backspace then takes that digit back. */
let advanced = false;

function stopTyping(): void {
  advanced = false;
}
selected.subscribe(stopTyping);
work.subscribe(stopTyping);

/** Selects a cell by hand, so that Backspace means this cell even if typing led to it. */
export function select(cell: Cell): void {
  selected.value = cell;
  stopTyping();
}

function withMask(masks: readonly number[], cell: Cell, mask: number): number[] {
  return masks.map((old, index) => (index === cell ? mask : old));
}

function setMarks(cell: Cell, kept: number, struck: number): void {
  edit({
    marks: withMask(marks.value, cell, kept),
    removed: withMask(removed.value, cell, struck),
  });
}

function write(cell: Cell, digit: number): void {
  if (input.value === "clues") {
    setClues(withDigit(clues.value, cell, digit));
  } else if (!digitAt(clues.value, cell)) {
    // The marks stay under an entry, so erasing takes the entry first and the marks second.
    if (digit || digitAt(entries.value, cell)) {
      edit({ entries: withDigit(entries.value, cell, digit) });
    } else if (input.value === "play") {
      setMarks(cell, 0, 0);
    }
  }
}

function toggleMark(cell: Cell, digit: number): void {
  if (digitAt(clues.value, cell) || digitAt(entries.value, cell)) return;
  const kept = (marks.value[cell] ?? 0) ^ bit(digit);
  const struck = ((removed.value[cell] ?? 0) | bit(digit)) & ~kept;
  // Taking the last mark away starts the cell afresh.
  setMarks(cell, kept, kept ? struck : 0);
}

/** Types a digit, or a blank for 0. `otherPen` swaps entries and pencil marks for this digit. */
export function type(digit: number, otherPen = false): void {
  if (input.value === "none") return;
  const cell = selected.value;
  // Read first, because the digit itself may change what the view takes next.
  const playing = input.value === "play";
  batch(() => {
    if (playing && digit && pencil.value !== otherPen) toggleMark(cell, digit);
    else write(cell, digit);
    if (!playing) selected.value = Math.min(cell + 1, 80);
  });
  advanced = selected.value !== cell;
}

export function erase(): void {
  if (input.value !== "none") write(selected.value, 0);
}

/** Erases the selected cell or, straight after typing or with nothing to erase, the one before. */
export function backspace(): void {
  if (input.value === "none") return;
  const typed = input.value === "clues" ? clues.value : entries.value;
  batch(() => {
    if (input.value !== "play" && (advanced || !digitAt(typed, selected.value))) {
      selected.value = Math.max(selected.value - 1, 0);
    }
    erase();
  });
}

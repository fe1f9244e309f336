/** The keys. They reach the board from anywhere on the page, unless a control needs them. */

import { isEmpty } from "../state/grid";
import { act, board, selected, set, size } from "../state/store";
import { backspace, erase, nextRow, select, skip } from "../state/typing";
import { redo, undo } from "../state/undo";
import { moved } from "./board/geometry";
import { isComposing } from "./composition";
import { digitOfKey, digitOfLetter, typeDigit } from "./digits";
import { focusBoard, isOnBoard } from "./main-board";
import { printBoard } from "./sheets/load";
import { input, type Pen, pen, view } from "./view";

/**
 * The control that a mouse or a finger last used. It keeps the focus, but its user does not mean to
 * press it again with Space, as somebody does who reached it by Tab.
 */
let clicked: Element | null = null;

/** Whether the element takes typed text for itself. */
export function isTextField(target: EventTarget | null): boolean {
  const takesNoText = "[type=checkbox], [type=radio], [type=range], [type=file]";
  return target instanceof Element && target.matches(`textarea, select, input:not(${takesNoText})`);
}

/** The key's name in lower case, or its Latin letter where an input method or the layout hides it. */
function nameOf({ key, code }: KeyboardEvent): string {
  return (/^([^ -~]|Process)$/.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

function shortcut(event: KeyboardEvent): boolean {
  const key = nameOf(event);
  if (key === "y" || (key === "z" && event.shiftKey)) act(redo);
  else if (key === "z") act(undo);
  // The browser would not wait for the drawing routine to arrive.
  else if (key === "p" && !event.shiftKey) void printBoard();
  else if (key === "home" && isOnBoard(event.target)) act(select(0));
  else if (key === "end" && isOnBoard(event.target)) act(select(size.value ** 2 - 1));
  else return false;
  return true;
}

function isSpace(event: KeyboardEvent): boolean {
  return event.key === " " || nameOf(event) === "space";
}

/** Some layouts have `?` on a digit's key, where a game needs Shift for the pencil. */
function asksForHelp({ key, code }: KeyboardEvent): boolean {
  return key.normalize("NFKC") === "?" && !(input.value === "entry" && code.startsWith("Digit"));
}

/** Off the board, Space, Enter and the keys that move may press a control or scroll the page. */
function reachesBoard(event: KeyboardEvent): boolean {
  const { key, target } = event;
  if (isOnBoard(target)) return true;
  if (target !== document.body && target !== clicked) return false;
  if (key.startsWith("Arrow")) return !(target instanceof HTMLInputElement);
  const { clues, typingIn } = board.value;
  const isTyping = input.value === "clue" ? isEmpty(clues) || typingIn : input.value === "attempt";
  return Boolean(isTyping || pen.value) && (isSpace(event) || key === "Enter");
}

/** Says whether the pen had a use for the key. `next` is the cell that the key leads to. */
function drawingKey(pen: Pen, event: KeyboardEvent, next: number | undefined): boolean {
  const { key, shiftKey } = event;
  if (isSpace(event) || key === "Enter") pen.next();
  else if (key === "Backspace") pen.erase();
  else if (key === "Delete") pen.remove();
  else if (shiftKey && key.startsWith("Arrow") && next !== undefined)
    pen.drag([selected.value, next], true);
  else return false;
  return true;
}

function plainKey(event: KeyboardEvent): boolean {
  const { key } = event;
  const digit = digitOfKey(event, input.value === "entry") ?? digitOfLetter(event, size.value);
  const next = moved(size.value, selected.value, key);
  const isShared = next !== undefined || isSpace(event) || key === "Enter";
  if (!digit && isShared && !reachesBoard(event)) return false;

  if (digit) typeDigit(...digit);
  else if (pen.value && drawingKey(pen.value, event, next)) focusBoard();
  else if (isSpace(event)) act(skip);
  else if (key === "Enter") act(nextRow);
  else if (input.value !== "none" && key === "Backspace") act(backspace);
  else if (input.value !== "none" && key === "Delete") act(erase);
  else if (nameOf(event) === "p" && input.value === "entry") set({ pencil: !board.value.pencil });
  else if (next !== undefined) act(select(next));
  else return false;
  focusBoard();
  return true;
}

/** Acts on a key, and says whether it had a use for it. */
export function takeKey(event: KeyboardEvent): boolean {
  const { target, altKey, ctrlKey, metaKey } = event;
  if (altKey || asksForHelp(event)) return false;
  if (ctrlKey || metaKey) return !isTextField(target) && shortcut(event);
  const isFree = isOnBoard(target) || target === document.body || target === clicked;
  if (isSpace(event) && isFree && view.value?.takeSpace?.()) {
    // Firefox would still press a focused button when the key comes up.
    focusBoard({ preventScroll: true });
    return true;
  }
  return !isTextField(target) && !isComposing(event) && plainKey(event);
}

/** Listens for the keys that are pressed off the board, which reports its own, and for `?`. */
export function listenToKeys(showHelp: () => void): void {
  document.addEventListener("pointerdown", ({ target }) => {
    // A dialog gives the focus back to the control that opened it.
    if (target instanceof Element && !target.closest("dialog"))
      clicked = target.closest("button, summary, select, [type=range]");
  });
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (event.key === "Tab") clicked = null;
    if (asksForHelp(event) && !isTextField(event.target)) showHelp();
    else if (isOnBoard(event.target) || !takeKey(event)) return;
    event.preventDefault();
  });
}

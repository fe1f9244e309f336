/** Digits as they come from the keyboard, an input method or the keypad. */

import { digitAt, symbolOf } from "../state/grid";
import { isClassic } from "../state/rules";
import { act, board, rules, size } from "../state/store";
import { isRuledOut, type } from "../state/typing";
import { t } from "./messages";
import { notify } from "./notice";
import { input, pen } from "./view";

/** The digit that a character stands for, full-width or not, with 0 for a blank. */
export function digitOf(character: string): number | undefined {
  const plain = character.normalize("NFKC");
  if (/^[1-9]$/.test(plain)) return Number(plain);
  return /^[-0.。·*_x×]$/i.test(plain) ? 0 : undefined;
}

/**
 * The digit that a key means on any layout, and whether Shift went with it. Shift+8 is a blank
 * where it types `*`, unless `shiftCounts`.
 */
export function digitOfKey(
  event: KeyboardEvent,
  shiftCounts = false,
): [digit: number, isShifted: boolean] | undefined {
  const { key, code, shiftKey } = event;
  const isDot = code === "NumpadDecimal" || (code === "Period" && key === "Process");
  const engraved = isDot ? 0 : digitOf(code.replace(/^(Digit|Numpad)/, ""));
  if (key.length > 1 && key !== "Process") {
    // Shift turns the numpad's keys into arrows, and Windows then denies that it is held.
    const isShifted = shiftKey || event.getModifierState("NumLock");
    return engraved !== undefined && isShifted ? [engraved, true] : undefined;
  }
  const typed = digitOf(key);
  // AZERTY has - and _ on its keys for 6 and 8.
  const isBlank = typed === 0 && (shiftKey ? !shiftCounts : !"-_".includes(key));
  const digit = isBlank ? 0 : ((typed || engraved) ?? typed);
  return digit === undefined ? undefined : [digit, shiftKey && engraved !== undefined];
}

/** The digit of a key from A to G, where the grid is large enough to have it. */
export function digitOfLetter(
  { key, code, shiftKey }: KeyboardEvent,
  size: number,
): [digit: number, isShifted: boolean] | undefined {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  const digit = digitAt(letter ?? ".", 0);
  return digit > 9 && digit <= size ? [digit, shiftKey] : undefined;
}

/** Types a digit, or a blank for 0. `otherPen` swaps entries and pencil marks for this digit. */
export function typeDigit(digit: number, otherPen = false): void {
  const [symbol, isClassicBoard] = [symbolOf(digit), isClassic(rules.value)];
  if (pen.value) pen.value.digit(digit);
  else if (input.value === "none") return;
  else if (digit > size.value) notify({ text: () => t().tooHigh(symbolOf(size.value)) });
  else if (!isRuledOut(board.value, digit, otherPen)) act(type(digit, otherPen));
  else notify({ text: () => (isClassicBoard ? t().ruledOut : t().seen)(symbol) });
}

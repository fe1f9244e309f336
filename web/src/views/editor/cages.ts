/** Drawing the cages of a killer. */

import { computed } from "@preact/signals-core";
import { html } from "lit-html";
import {
  drawCage,
  eraseSum,
  nextCage,
  removeCage,
  removeCell,
  tapCage,
  typeSum,
  withCageStroke,
} from "../../state/drawing";
import { cageGaps, type Gap, isPossible } from "../../state/gaps";
import { type Cell, DIGITS } from "../../state/grid";
import { cageAt } from "../../state/layout";
import type { Action } from "../../state/session";
import { act, rules, selected, size } from "../../state/store";
import { gapWords } from "../../ui/rules/words";
import { variantAnswer } from "../../ui/search";
import type { Scene, Status } from "../../ui/view";
import { t } from "./messages";
import { dragging, stroke, type Tool } from "./tool";

const cage = computed(() => cageAt(rules.value, selected.value));
const shownRules = computed(() =>
  stroke.value.length ? withCageStroke(rules.value, stroke.value) : rules.value,
);

function scene(): Scene {
  const shown = shownRules.value;
  const open = cageAt(shown, stroke.value[0] ?? selected.value);
  const cellClass = (cell: Cell) => {
    const own = cageAt(shown, cell);
    if (!own) return "free";
    if (own === open) return "lit";
    return isPossible(own, size.value) ? (own.sum ? "" : "strong") : "bad";
  };
  return { rules: shown, cellClass };
}

/** The first digit of a sum is nearly always too small for its cage. */
function isHalfTyped(gap: Gap): boolean {
  return gap.kind === "cage" && gap.cage === cage.value && (gap.cage.sum ?? 10) < 10;
}

function status(): Status {
  const gaps = cageGaps(rules.value);
  const gap = gaps.find((one) => !isHalfTyped(one)) ?? gaps[0];
  const isCorrecting = cage.value?.sum && gap?.kind !== "uncaged";
  const howTo = isCorrecting
    ? t().changeCage
    : cage.value && !cage.value.sum
      ? t().typeSum
      : t().drawCage;
  if (gap) {
    const isFault = gap.kind === "cage" || gap.kind === "total";
    return { tone: isFault ? "warn" : "plain", headline: gapWords(gap), detail: howTo };
  }
  const verdict = variantAnswer.value?.verdict;
  const tone = verdict === "none" ? "bad" : "good";
  return { tone, headline: t().allCages, detail: verdict ? t().verdicts[verdict] : howTo };
}

function button(label: string, action: Action, isEnabled = true) {
  return html`<button aria-disabled=${!isEnabled} @click=${() => isEnabled && act(action)}>${label}</button>`;
}

export const cagesTool: Tool = {
  pen: {
    tap: (cell) => act(tapCage(cell)),
    drag: dragging((cells) => act(drawCage(cells))),
    digit: (digit) => digit < 10 && act(typeSum(digit)),
    next: () => act(nextCage),
    erase: () => act(eraseSum),
    remove: () => act(removeCell),
    keys: () =>
      [...DIGITS, 0].map(
        (digit) => html`<button @click=${() => act(typeSum(digit))}>${digit}</button>`,
      ),
  },
  scene,
  status,
  buttons: () => html`${button(t().removeCell, removeCell, Boolean(cage.value))}
    ${button(t().removeCage, removeCage, Boolean(cage.value))} ${button(t().nextCage, nextCage)}`,
  keysInWords: () => t().cageKeys,
};

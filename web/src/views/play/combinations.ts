/** The sets of digits that can still fill the selected cage. */

import { computed } from "@preact/signals-core";
import { live } from "../../engine/live";
import { full } from "../../engine/workers";
import { isAnswerable } from "../../state/gaps";
import { symbolOf } from "../../state/grid";
import { layoutOf } from "../../state/layout";
import { rules, selected } from "../../state/store";
import { position } from "./game";
import { t } from "./messages";

/** About what one line of the status holds on a phone, in characters. */
const LINE = 24;
/** A large cage on a large grid has hundreds. */
const MOST_LISTED = 40;

const cage = computed(() => layoutOf(rules.value).cageOf[selected.value] ?? -1);
const sum = computed(() => rules.value.cages?.[cage.value]?.sum);

const found = live(
  full.quick,
  () =>
    sum.value && isAnswerable(rules.value) ? ([position.value, cage.value] as const) : undefined,
  async (jobs, question) =>
    (await jobs.cageCombinations(...question)).map(
      (digits) => `{${digits.map(symbolOf).join("")}}`,
    ),
);

function inWords(most: number): string {
  const all = found.value;
  if (!all || !sum.value) return "";
  const shown = all.slice(0, most);
  return t().combinations(sum.value, shown.join(" "), all.length - shown.length);
}

function fittingOneLine(): number {
  return Math.max(Math.floor(LINE / ((found.value?.[0]?.length ?? 0) + 1)), 1);
}

/** The first of them, for the status. It is empty outside a cage with a sum. */
export function combinationsInShort(): string {
  return inWords(fittingOneLine());
}

/** All of them, unless the status has them all. */
export function combinationsInFull(): string {
  return (found.value?.length ?? 0) > fittingOneLine() ? inWords(MOST_LISTED) : "";
}

/** A rule that the puzzle may have been meant to have, or not to have. It is only ever offered. */

import { computed } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { live } from "../../engine/live";
import type { Verdict } from "../../engine/records";
import { full } from "../../engine/workers";
import { switchRule } from "../../state/drawing";
import { isAnswerable, looksComplete, spansBoard } from "../../state/gaps";
import { filledCells } from "../../state/grid";
import { has, SWITCHES, type Switch } from "../../state/rules";
import { act, board, rules, size, start } from "../../state/store";
import { t } from "./words";

const deciding = live(
  full.long,
  () => (isAnswerable(rules.value) ? start.value : undefined),
  (jobs, puzzle) => jobs.decidingRules(puzzle),
);

/** No rule is offered in the middle of typing, when the clues so far may fit one by chance. */
const seemsWhole = computed(() => {
  if (rules.value.cages) return looksComplete(start.value);
  return board.value.typingIn === null || spansBoard(filledCells(start.value.clues), size.value);
});

/** The rules that would each turn this verdict into one solution. */
export function rulesToOffer(verdict: Verdict): Switch[] {
  const hasSwitch = SWITCHES.some((rule) => has(rules.value, rule));
  const mayHelp = verdict === "multiple" ? seemsWhole.value : verdict === "none" && hasSwitch;
  return mayHelp ? SWITCHES.filter((rule) => deciding.value?.includes(rule)) : [];
}

export function offerWords(rule: Switch): string {
  return t().decides(t().inASentence[rule], !has(rules.value, rule));
}

export function offerAction(rule: Switch): { label: string; run(): void } {
  const isOn = !has(rules.value, rule);
  return { label: t().offer(t().inASentence[rule], isOn), run: () => act(switchRule(rule, isOn)) };
}

export function offerButton(rule: Switch): TemplateResult {
  const { label, run } = offerAction(rule);
  return html`<button class="primary" @click=${run}>${label}</button>`;
}

/** The whole reason for a step, on the board and in words. A forcing chain shows a branch at a time. */

import { signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import type { AnyStep, Frame } from "../../engine/records";
import type { Scene } from "../../ui/view";
import { fold, segmented } from "../../ui/widgets";
import { drawReason } from "./drawing";
import { t } from "./messages";
import { branchLines, reason, removals } from "./reasons";
import { branchesOf, needsCandidates } from "./step";
import { suppositionLines } from "./variant-reasons";

/** A choice of branch belongs to its step, so that the next step starts at its first. */
const chosen = signal<{ step: AnyStep; index: number } | undefined>(undefined);

const eurekaOpen = signal(false);

/** `marks` are the candidates to show if the step can be followed without all of them. */
export function explanation(
  frame: Frame,
  step: AnyStep,
  marks: readonly number[],
): { scene: Scene; card: TemplateResult } {
  const choice = {
    get value() {
      return chosen.value?.step === step ? chosen.value.index : 0;
    },
    set value(index) {
      chosen.value = { step, index };
    },
  };
  const branches = branchesOf(step);
  const branch = branches[choice.value];
  const label = (index: number) => `${branches.length < 4 ? `${t().branch} ` : ""}${index + 1}`;
  const tabs = branches.map((_, index) => [index, label(index)] as const);
  const { deduction } = step;
  const lines =
    deduction.kind === "supposition"
      ? suppositionLines(deduction, reason)
      : branch && branchLines(branch);
  const key = branch ? t().branchKey : frame.chain.length ? t().chainKey : "";
  return {
    scene: drawReason(frame, step, needsCandidates(step) ? frame.candidates : marks, branch),
    card: html`${branch && segmented(t().branch, tabs, choice)}
      ${lines && html`<div class=${branch ? "" : "argument"}>${lines.map((line) => html`<p>${line}</p>`)}</div>`}
      <p>${reason(deduction)}</p>
      ${step.removed.length ? html`<p><strong>${removals(step)}</strong></p>` : nothing}
      ${key && html`<p class="muted">${key}</p>`}
      ${frame.eureka ? fold(t().eureka, eurekaOpen, () => html`<code>${frame.eureka}</code>`) : nothing}`,
  };
}

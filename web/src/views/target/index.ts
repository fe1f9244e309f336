/** The Target view: the best score on the five rings, and the player's own try at it. */

import { clues } from "../../state/classic";
import { EMPTY } from "../../state/grid";
import { edit } from "../../state/session";
import { concealedNote, concealedWays, isConcealed } from "../../ui/concealment";
import { changedClue, takePaste } from "./attempt";
import "./target.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Bounded, Rings } from "../../engine/records";
import { ICONS } from "../../ui/icons";
import { actAndOfferUndo } from "../../ui/notice";
import { unsolvableControls, unsolvablePanel, unsolvableScene } from "../../ui/unsolvable";
import type { Scene, Status, View } from "../../ui/view";
import { segmented } from "../../ui/widgets";
import { freshWays } from "./fresh";
import { t } from "./messages";
import { digitTable, ringTable, why, whyOpen } from "./panel";
import { attempt, best, fixed, goal, layout, reachable, trying } from "./state";
import { verdict } from "./verdict";

function changed(): number | undefined {
  return trying.value ? changedClue(clues.value, attempt.value) : undefined;
}

/** The full grid on the board: the best one, or the player's once it is finished. */
function shown(): Bounded | undefined {
  const isHidden = trying.value
    ? fixed.value.includes(".") || changed() !== undefined
    : isConcealed.value;
  return isHidden ? undefined : (reachable.value ?? undefined);
}

/** The rule, with each ring's weight on its colour. */
function legend({ rings, weights }: Rings): TemplateResult {
  const chip = (ring: number) => html`<b class="ring-${ring}">${weights[rings.indexOf(ring)]}</b>`;
  return html`<span class="legend">${t().rule} ${[...new Set(rings)].map(chip)}</span>`;
}

function status(): Status | undefined {
  const [rings, found] = [layout.value, verdict()];
  if (!rings || !found) return undefined;
  // The legend is left out where the status needs its line to judge the player's digits.
  const isJudged = found.tone === "bad" || (trying.value && attempt.value !== EMPTY);
  return isJudged ? found : { ...found, legend: legend(rings) };
}

function scene(): Scene {
  const rings = layout.value;
  const conflict = best.value === null ? unsolvableScene() : undefined;
  const deciding = whyOpen.value && !conflict ? rings?.deciding : undefined;
  const wrong = changed();
  return {
    digits: shown()?.solution,
    cellClass(cell) {
      if (cell === wrong) return "bad";
      const role = deciding && (deciding.includes(cell) ? "deciding" : "undeciding");
      return `${rings ? `ring-${rings.rings[cell]}` : ""} ${role ?? conflict?.cellClass?.(cell) ?? ""}`;
    },
    cellNote(cell) {
      const role = deciding?.includes(cell) ? t().deciding : conflict?.cellNote?.(cell);
      return [rings && t().weight(rings.weights[cell] ?? 0), role].filter(Boolean).join(" ");
    },
  };
}

function startAgain(): TemplateResult {
  const wipe = () => actAndOfferUndo(edit({ attempt: EMPTY }), () => t().erased);
  return html`<div class="row">
    <button aria-disabled=${attempt.value === EMPTY} @click=${wipe}>${t().startAgain}</button>
  </div>`;
}

function switches(): TemplateResult {
  const goals = (["max", "min"] as const).map((name) => [name, t()[name].name] as const);
  const toggle = () => {
    trying.value = !trying.value;
  };
  return html`<div class="ways target-controls">
    ${segmented(t().goal, goals, goal)}
    <button aria-pressed=${trying.value} @click=${toggle}>${ICONS.pencil}${t().tryIt}</button>
  </div>`;
}

const view: View = {
  scene,
  status,
  question: () => goal.value,
  takePaste,
  solution: () => shown()?.solution,

  controls: () => (best.value === null ? unsolvableControls() : switches()),

  panel() {
    const rings = layout.value;
    if (!best.value || !rings) return html`${unsolvablePanel()}${switches()}`;
    if (isConcealed.value && !trying.value) return html`${concealedNote()}${concealedWays()}`;
    const grid = shown();
    return html`${ringTable(grid, rings)}${trying.value ? startAgain() : nothing}${digitTable()}${freshWays()}${why(grid, rings)}`;
  },
};

export default view;

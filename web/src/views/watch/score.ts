/** The search's score against the proven maximum. */

import { html, nothing } from "lit-html";
import type { Lane } from "../../engine/jobs/watch";
import { live } from "../../engine/live";
import { solver } from "../../engine/workers";
import { clues } from "../../state/classic";
import { t } from "./messages";
import { exhaustive } from "./player";

const highest = live(
  solver.quick,
  () => clues.value,
  (jobs, grid) => jobs.score(grid, false),
);

function words({ score, finished }: Lane, maximum: number): string {
  if (!exhaustive.value) return score && score < maximum ? t().firstIsShort(score, maximum) : "";
  if (score === null) return t().noScoreYet(maximum);
  if (score < maximum) return t().belowMaximum(score, maximum);
  return (finished ? t().maximumConfirmed : t().atMaximum)(maximum);
}

export function againstMaximum(lane: Lane | undefined): unknown {
  const best = highest.value;
  const text = lane && best?.bound === null && words(lane, best.score);
  return text ? html`<p class="why against">${text}</p>` : nothing;
}

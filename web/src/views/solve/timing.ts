/** How long the engine takes over the puzzle. It is measured only while its fold is open. */

import { signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { live } from "../../engine/live";
import { solver } from "../../engine/workers";
import { clues } from "../../state/classic";
import { formatTime } from "../../ui/language";
import { fold, held } from "../../ui/widgets";
import { t } from "./messages";

const isOpen = signal(false);
const milliseconds = live(
  solver.quick,
  () => clues.value,
  (jobs, grid) => jobs.time(grid),
);

export function timing(): TemplateResult {
  const sentence = (time: number) => html`<p class="muted">${t().time(formatTime(time))}</p>`;
  return fold(t().timing, isOpen, () => held(milliseconds.value, sentence));
}

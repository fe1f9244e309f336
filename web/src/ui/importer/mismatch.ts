/** A wrong answer from a file, beside a right one. */

import { html, type TemplateResult } from "lit-html";
import type { Mismatch } from "../../engine/records";
import { t } from "./messages";

/** Enough for the largest grid. A file may have any number of answers too many. */
const MOST_SHOWN = 257;

function sideOf({ length }: string): number {
  return Number.isInteger(Math.sqrt(length)) ? Math.sqrt(length) : 9;
}

/** A grid is drawn in rows, and marked where it differs from `other`. */
function answer(text: string, other = ""): TemplateResult {
  if (!text) return html`<dd>${t().noAnswer}</dd>`;
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  if (!/^\w{10}/.test(text)) return html`<dd><b>${shown}</b></dd>`;
  const digit = (symbol: string, cell: number) =>
    other && symbol !== other[cell] ? html`<mark>${symbol}</mark>` : html`<span>${symbol}</span>`;
  return html`<dd class="digits" .style=${`--size: ${sideOf(text)}`}>${[...shown].map(digit)}</dd>`;
}

export function mismatch({ given, right }: Mismatch, file: string): TemplateResult {
  return html`<dl class="mismatch">
    <div><dt class="muted">${t().fileHas(file)}</dt>${answer(given, right)}</div>
    <div><dt class="muted">${t().rightAnswer}</dt>${answer(right)}</div>
  </dl>`;
}

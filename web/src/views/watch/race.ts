/** The searches side by side, after the same number of steps. */

import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit-html";
import type { Lane } from "../../engine/jobs/watch";
import { clues } from "../../state/classic";
import { EMPTY, filledCells } from "../../state/grid";
import { icon } from "../../ui/icons";
import { formatCount, formatTime } from "../../ui/language";
import { formatShort, t } from "./messages";
import * as player from "./player";

const TICK = icon("m6 12.5 4 4 8-9");
/** The chart's plot, in the units of its view box. */
const PLOT = { left: 22, right: 344, top: 8, bottom: 108 };

function row({ strategy, placements, retreats, depth, finished }: Lane): TemplateResult {
  const done = html`${TICK}<span class="visually-hidden">${t().done}</span>`;
  return html`<tr>
    <th scope="row">
      <svg class="swatch" viewBox="0 0 18 4" aria-hidden="true">
        <path class="lane ${strategy}" d="M1 2h16" />
      </svg>
      <span>${t().strategies[strategy]}${finished ? done : nothing}</span>
    </th>
    <td>${formatCount(placements)}</td>
    <td>${formatCount(retreats)}</td>
    <td>${depth}</td>
  </tr>`;
}

/** One search may take a million times the steps of another, so that axis is logarithmic. */
function chart(lanes: Lane[]): TemplateResult {
  const blanks = Math.max(1, EMPTY.length - filledCells(clues.value).length);
  const decades = Math.max(2, Math.ceil(Math.log10(Math.max(...lanes.map((lane) => lane.steps)))));
  const x = (steps: number) => PLOT.left + ((PLOT.right - PLOT.left) * Math.log10(steps)) / decades;
  const y = (depth: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * depth) / blanks;

  const line = ({ strategy, history, steps, depth }: Lane): SVGTemplateResult | typeof nothing => {
    if (steps === 0) return nothing;
    const points = [...history, steps, depth].map((value, index) =>
      (index % 2 ? y(value) : x(value)).toFixed(1),
    );
    return svg`<polyline class="lane ${strategy}" points=${points.join(" ")} />
      <circle class="lane ${strategy}" cx=${x(steps)} cy=${y(depth)} r="3" />`;
  };
  const ticks = Array.from({ length: decades + 1 }, (_, decade) => {
    const at = x(10 ** decade);
    const label = decades > 7 && decade % 2 ? "" : formatShort()(10 ** decade);
    return svg`<path class="rule" d="M${at} ${PLOT.top}V${PLOT.bottom}" />
      <text x=${at} y=${PLOT.bottom + 15} text-anchor="middle">${label}</text>`;
  });
  const levels = [0, blanks].map(
    (depth) => svg`<path class="rule" d="M${PLOT.left} ${y(depth)}H${PLOT.right}" />
      <text x=${PLOT.left - 6} y=${y(depth) + 4} text-anchor="end">${depth}</text>`,
  );
  return html`<figure class="chart">
    <svg viewBox="0 0 364 126" role="img" aria-labelledby="chart-caption">
      ${ticks}${levels}${lanes.map(line)}
    </svg>
    <figcaption id="chart-caption" class="muted">${t().chart}</figcaption>
  </figure>`;
}

/** Names the winner as soon as that is certain, and gives its lead once the runner-up has finished. */
function result(lanes: Lane[]): string {
  const order = [...lanes].sort((a, b) => a.steps - b.steps || +b.finished - +a.finished);
  const [first] = order;
  if (!first?.finished) return "";
  const name = ({ strategy }: Lane) => t().strategies[strategy];
  const winners = order.filter((lane) => lane.finished && lane.steps === first.steps);
  const next = order[winners.length];
  const margin = next?.finished
    ? t().ahead(name(next), next.steps - first.steps)
    : next && t().stillSearching;
  return t().won(winners.map(name), first.steps) + (margin ?? "");
}

export function race(): TemplateResult {
  const fast = player.fastEngine.value;
  const running = player.running.value;
  const isUnderWay = player.position.value > 0 && !player.finished.value;
  const words = player.exhaustive.value ? t().fastScore : t().fastSolve;
  return html`<table class="race">
      <thead>
        <tr>
          ${[t().search, t().placements, t().backtracks, t().depth].map(
            (heading) => html`<th scope="col">${heading}</th>`,
          )}
        </tr>
      </thead>
      <tbody>${player.lanes.value.map(row)}</tbody>
    </table>
    ${chart(player.lanes.value)}
    <div class="race-footer">
      <p class="winner" aria-live="polite">${result(player.lanes.value)}</p>
      <button @click=${player.togglePlaying}>
        ${running ? t().pauseRace : isUnderWay ? t().resumeRace : t().startRace}
      </button>
    </div>
    <p class="muted">${fast && words(fast.work, formatTime(fast.milliseconds))}</p>`;
}

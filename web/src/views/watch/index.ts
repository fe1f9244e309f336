/** The Watch view: the textbook searches, step by step. */

import { computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Lane } from "../../engine/jobs/watch";
import { start } from "../../state/classic";
import { visibleMarks } from "../../state/marks";
import { isSukaku } from "../../state/position";
import { set } from "../../state/store";
import { formatCount } from "../../ui/language";
import { input, type Scene, type Status, type View } from "../../ui/view";
import { fold } from "../../ui/widgets";
import { code } from "./code";
import { choices, editButton, pace, transport } from "./controls";
import { t } from "./messages";
import * as player from "./player";
import { race } from "./race";
import { againstMaximum } from "./score";
import { sentence, stepScene } from "./step";
import "./watch.css";

/** Steps a second up to which a sentence can be read and a highlight does not flash. */
const READABLE_RATE = 3;

/** A phone has no room for the code beside the board. */
const codeOpen = signal(matchMedia("(min-width: 860px)").matches);

/** The textbook searches know only clues, and would answer another puzzle. */
const isRefused = computed(() => isSukaku(start.value));

function scene(): Scene {
  if (isRefused.value) return { candidates: visibleMarks(start.value) };
  const lane = player.lane.value;
  if (!lane) return {};
  // A search through all solutions ends on a bare board, so show what it found instead.
  if (lane.finished || !lane.step) return { digits: lane.solution ?? lane.board };
  return { digits: lane.board, ...stepScene(lane.step, player.rate.value <= READABLE_RATE) };
}

function result({ steps, placements, retreats, score }: Lane): Status {
  const unmoved = score === null ? t().nothingToTry : t().nothingToPlace;
  const detail = steps === 0 ? unmoved : t().effort(placements, retreats);
  if (score === null) return { tone: "bad", headline: t().noSolution, detail };
  const headline = player.exhaustive.value ? t().maximum(score) : t().solved;
  return { tone: "good", headline, detail };
}

function status(): Status | undefined {
  if (isRefused.value) return { tone: "warn", ...t().onlyClues };
  const lane = player.lane.value;
  if (!lane) return undefined;
  if (lane.finished) return result(lane);
  if (!lane.step) return { tone: "plain", headline: t().ready, detail: t().ideas[lane.strategy] };
  const running = player.running.value;
  const readable = player.rate.value <= READABLE_RATE;
  return {
    tone: "plain",
    headline: (running ? t().searching : t().paused)(formatCount(lane.steps)),
    detail: readable ? sentence(lane.step) : t().effort(lane.placements, lane.retreats),
    quiet: running,
  };
}

function counters(lane: Lane): TemplateResult {
  const figures = [
    [t().placements, formatCount(lane.placements)],
    [t().backtracks, formatCount(lane.retreats)],
    [t().depth, lane.depth],
  ];
  if (player.exhaustive.value) {
    figures.push([t().solutions, formatCount(lane.solutions)]);
    figures.push([lane.finished ? t().best : t().bestSoFar, lane.score ?? "–"]);
  }
  return html`<dl class="counters">
    ${figures.map(([name, value]) => html`<div><dt class="muted">${name}</dt><dd>${value}</dd></div>`)}
  </dl>`;
}

function progress(): TemplateResult {
  const lane = player.lane.value;
  return html`<div class="progress">${pace()}${lane && counters(lane)}</div>`;
}

/** The scrubber and the counters have the keypad's place, unless clues are being typed. */
function controls(): TemplateResult {
  return html`<div class="watch-controls">${transport()}${input.value === "none" ? progress() : nothing}</div>`;
}

function panel(): TemplateResult {
  const lane = player.lane.value;
  return html`${input.value === "none" ? nothing : progress()}
    <div class="stack watch-choices">${choices()}<div class="row">${editButton()}</div></div>
    ${againstMaximum(lane)}
    ${fold(t().race, player.racing, race)}
    ${fold(t().code, codeOpen, () => code(lane, player.rate.value <= READABLE_RATE))}`;
}

function wayBack(): TemplateResult {
  return html`<div class="ways"><button @click=${() => set({ view: "solve" })}>${t().toSolve}</button></div>`;
}

/** While clues are being typed, Space skips a cell. */
function takeSpace(): boolean {
  const isForSearch = player.running.value || input.value === "none";
  if (isForSearch) player.togglePlaying();
  return isForSearch;
}

export default {
  scene,
  status,
  controls: () => (isRefused.value ? wayBack() : controls()),
  panel: () => (isRefused.value ? html`` : panel()),
  takeSpace,
  open: player.open,
} satisfies View;

/** Painting the regions of a jigsaw. */

import { computed, signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { paint, paintAndMoveOn, withPaint } from "../../state/drawing";
import { regionGaps, regionSizes } from "../../state/gaps";
import { type Cell, digitAt, digitsUpTo, symbolOf } from "../../state/grid";
import { act, rules, selected, set, size } from "../../state/store";
import { gapWords } from "../../ui/rules/words";
import type { Scene, Status } from "../../ui/view";
import { t } from "./messages";
import { dragging, stroke, type Tool } from "./tool";

/** How many colours editor.css has. */
const TINTS = 9;

const regions = computed(() => rules.value.regions ?? "");
const sizes = computed(() => regionSizes(rules.value));
/** The first region that is short of cells, or 0. */
const short = computed(() => sizes.value.findIndex((count) => count < size.value) + 1);

export const chosenBrush = signal(0);
/** The region that a tap paints. */
const brush = computed(() => chosenBrush.value || short.value || 1);

/** A region that has just become whole passes the brush on. */
function painted(region: number): void {
  chosenBrush.value = sizes.value[region - 1] === size.value && short.value ? 0 : region;
}

function paintCells(cells: readonly Cell[]): void {
  const region = brush.value;
  act(paint(cells, region));
  painted(region);
}

function tap(cell: Cell): void {
  if (digitAt(regions.value, cell) === brush.value) act(paint([cell], 0));
  else paintCells([cell]);
}

function digit(region: number): void {
  if (region > size.value) return;
  act(paintAndMoveOn(region));
  if (region) painted(region);
}

/** After a key has moved on to a bare cell, it is the one before that is meant. */
function erase(): void {
  const isBare = !digitAt(regions.value, selected.value);
  act(paint([Math.max(selected.value - Number(isBare), 0)], 0));
}

function tint(region: number): string {
  return region ? `tint-${(region - 1) % TINTS}` : "free";
}

function brushKey(region: number): TemplateResult {
  const count = sizes.value[region - 1] ?? 0;
  const choose = () => {
    chosenBrush.value = region;
  };
  return html`<button class="brush ${tint(region)}" aria-label=${t().brush(symbolOf(region))}
    aria-pressed=${region === brush.value} data-note=${count ? count : ""} title=${t().painted(count)}
    @click=${choose}>${symbolOf(region)}</button>`;
}

function scene(): Scene {
  const shown = stroke.value.length
    ? withPaint(rules.value, stroke.value, brush.value)
    : rules.value;
  const regionAt = (cell: Cell) => digitAt(shown.regions ?? "", cell);
  return {
    rules: shown,
    cellClass: (cell) => tint(regionAt(cell)),
    badge: (cell) => symbolOf(regionAt(cell)),
  };
}

function status(): Status {
  const [gap] = regionGaps(rules.value);
  if (!gap) return { tone: "good", headline: t().allRegions, detail: t().cluesNext };
  const detail = t().paint(symbolOf(brush.value), sizes.value[brush.value - 1] ?? 0, size.value);
  return { tone: gap.kind === "region" ? "warn" : "plain", headline: gapWords(gap), detail };
}

export const regionsTool: Tool = {
  pen: {
    tap,
    drag: dragging(paintCells),
    digit,
    next: () => regions.value.includes(".") && set({ selected: regions.value.indexOf(".") }),
    erase,
    remove: () => act(paint([selected.value], 0)),
    keys: () => digitsUpTo(size.value).map(brushKey),
  },
  scene,
  status,
  buttons: () => html``,
  keysInWords: () => t().regionKeys,
};

/** New puzzles, of the size and the rules that the board has. */

import { signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import type { Technique } from "../../engine/records";
import { full } from "../../engine/workers";
import { open } from "../../state/opening";
import { type Position, unplayed } from "../../state/position";
import { isClassic, namesOf, type Rules, sizeOf } from "../../state/rules";
import { act, rules } from "../../state/store";
import { formatCount } from "../../ui/language";
import { returnToBoard } from "../../ui/main-board";
import { closeModal, showModal } from "../../ui/modal";
import { notify } from "../../ui/notice";
import { drawables, drawButton } from "../../ui/rules/dialog";
import { isVariant } from "../../ui/search";
import { sheetsButton } from "../../ui/sheets/load";
import { DIFFICULTIES, type Difficulty } from "../../ui/sheets/supply";
import { checkbox } from "../../ui/widgets";
import { t } from "./messages";
import { button, type Screen } from "./screen";
import { techniques } from "./techniques";

/** Those that come up often enough to wait for, easiest first. */
const TO_PRACTISE: Technique[] = [
  "naked-single",
  "pointing",
  "claiming",
  "naked-pair",
  "x-wing",
  "hidden-pair",
  "naked-triple",
  "swordfish",
  "hidden-triple",
  "skyscraper",
  "two-string-kite",
  "xy-wing",
  "empty-rectangle",
  "xyz-wing",
  "unique-rectangle",
  "x-chain",
  "wxyz-wing",
  "bug-plus-one",
  "als-xz",
  "xy-chain",
  "w-wing",
  "chain",
  "nishio",
  "cell-forcing-chain",
  "unit-forcing-chain",
  "dynamic-forcing-chain",
];
/** Under other rules some difficulties are too rare to wait for, and some cannot be had at all. */
const MOST_MS = 20_000;
const MOST_SMALL_ATTEMPTS = 3000;
/** Most puzzles come sooner than this, and progress would only flash by. */
const PATIENCE_MS = 300;

const symmetric = signal(true);
/** The attempts so far, once a search has gone on long enough to show. */
const progress = signal<number | undefined>(undefined);
let search = new AbortController();

export function cancel(): void {
  search.abort();
  progress.value = undefined;
}

/** An attempt takes about a millisecond on a classic or a small grid, and much longer on any other. */
function attemptsASlice(kind: Rules): number {
  return isClassic(kind) || sizeOf(kind) <= 6 ? 25 : 1;
}

/** One slice of attempts. `null` means that there can be no such puzzle. */
async function attempt(
  kind: Rules,
  wanted: string,
  symmetry: boolean,
): Promise<Position | undefined | null> {
  // Attempts are independent, so each slice takes its own seed and the worker keeps nothing.
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const attempts = attemptsASlice(kind);
  if (isClassic(kind)) {
    const clues = await full.long((jobs) => jobs.generate(seed, wanted, symmetry, attempts));
    return clues ? unplayed(clues) : undefined;
  }
  const made = await full.long((jobs) =>
    jobs.generateUnder(seed, sizeOf(kind), namesOf(kind), wanted, symmetry, attempts),
  );
  return made && unplayed(made.puzzle, made.rules);
}

/** A puzzle of the board's kind, or words for why there is none. It throws once `own` is aborted. */
async function find(
  wanted: Difficulty | Technique,
  own: AbortSignal,
  report?: (tried: number) => void,
): Promise<Position | (() => string)> {
  const [kind, symmetry, started] = [rules.value, symmetric.value, performance.now()];
  for (let tried = attemptsASlice(kind); ; tried += attemptsASlice(kind)) {
    const puzzle = await attempt(kind, wanted, symmetry);
    own.throwIfAborted();
    if (puzzle) return puzzle;
    if (puzzle === null) return () => t().noGrid;
    const isLong = tried >= MOST_SMALL_ATTEMPTS || performance.now() - started > MOST_MS;
    if (isLong && !isClassic(kind)) return () => t().unmade(formatCount(tried));
    report?.(tried);
  }
}

export async function generate(wanted: Difficulty | Technique): Promise<void> {
  cancel();
  search = new AbortController();
  const { signal: own } = search;
  let tried = 0;
  const show = () => {
    if (!own.aborted) progress.value = tried;
  };
  setTimeout(show, PATIENCE_MS);
  try {
    const found = await find(wanted, own, (count) => {
      tried = count;
      if (progress.value !== undefined) show();
    });
    if (typeof found === "function") notify({ text: found, error: true });
    else play(found);
  } catch {
    // It was cancelled, or else the status line says what became of the worker.
  } finally {
    if (!own.aborted) cancel();
  }
}

function play(puzzle: Position): void {
  act(open(puzzle));
  returnToBoard();
}

export function progressScreen(): Screen | undefined {
  if (progress.value === undefined) return undefined;
  const detail = t().tried(formatCount(progress.value));
  return {
    status: { tone: "plain", headline: t().making, detail, quiet: progress.value > 0 },
    actions: [{ label: t().cancel, run: cancel }],
  };
}

export function difficulties(): TemplateResult {
  const choice = (level: Difficulty) =>
    button({ label: t().level[level], run: () => generate(level) });
  return html`<div class="ways" role="group" aria-label=${t().difficulty}>${DIFFICULTIES.map(choice)}</div>`;
}

function showTechniques(): void {
  const row = (technique: Technique) => {
    const [name, gist] = techniques()[technique];
    const choose = () => {
      closeModal();
      returnToBoard();
      void generate(technique);
    };
    return html`<button class="choice" @click=${choose}><span>${name} <span class="muted">${gist}</span></span></button>`;
  };
  showModal("techniques", { title: () => t().practise, body: () => html`${TO_PRACTISE.map(row)}` });
}

export function otherChoices(): TemplateResult {
  return html`<div class="row spread">
    ${isVariant.value ? drawables().map((part) => drawButton(part, false)) : button({ label: t().practise, run: showTechniques })}${checkbox(t().symmetric, symmetric)}
    ${sheetsButton(() => ({ make: find }), "link")}
  </div>`;
}

/** The straightened picture under what was read, to be checked and corrected. */

import { batch, computed, signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Reading } from "../../engine/jobs/picture";
import { liveInSlices } from "../../engine/live";
import { full, solver } from "../../engine/workers";
import { canvasOf } from "../../platform/pictures";
import { startDrawing } from "../../state/drawing";
import { cageGaps, isAnswerable, regionGaps } from "../../state/gaps";
import {
  bit,
  type Cell,
  cellName,
  digitsUpTo,
  filledCells,
  isEmpty,
  symbolOf,
} from "../../state/grid";
import { openForHint, openForSolution } from "../../state/opening";
import { isMarked, isPlayed, startOf } from "../../state/position";
import { DRAWABLES, type Drawable } from "../../state/puzzle";
import { isClassic } from "../../state/rules";
import { act, board as onBoard, playOnOpening } from "../../state/store";
import { arrive } from "../arrival";
import { Board } from "../board/board";
import { moved } from "../board/geometry";
import { digitOfKey, digitOfLetter } from "../digits";
import { facesOf, geometryOf } from "../faces";
import { t as common } from "../messages";
import { closeModal } from "../modal";
import { lastOriginal } from "../original";
import { gapSentence, kindName } from "../rules/words";
import { segmented } from "../widgets";
import { type Content, type Corrections, findingsOf, withMarksUnderstood } from "./findings";
import { t } from "./messages";

const KINDS = ["clue", "entry", "note"] as const;

export function reviewScreen(
  reading: Reading,
  corrections: Corrections,
  file: string,
  adjust: () => void,
): () => TemplateResult {
  const { width, height, data } = reading.straightened;
  const canvas = canvasOf(new ImageData(new Uint8ClampedArray(data), width, height));
  const { rules, size, at, correct, position, doubtful } = findingsOf(reading, corrections);
  const geometry = geometryOf(rules);
  const selected = signal<Cell>(doubtful.value[0] ?? 0);
  const showsPicture = signal(true);
  /** No answer is given as if there were no other rules, unless the user says that there are none. */
  const hasOtherRules = signal(reading.warnings.includes("other-rules"));

  const verdict = liveInSlices(
    () => (isAnswerable(rules) && !hasOtherRules.value ? startOf(position.value) : undefined),
    async (puzzle) =>
      isClassic(rules)
        ? { answer: await solver.quick((jobs) => jobs.answer(puzzle.clues)) }
        : full.quick((jobs) => jobs.solveOn(puzzle)),
  );
  const hasEntries = computed(() => !isEmpty(position.value.entries));

  /** Any digit settles the doubt, even one that repeats what was read. */
  function write(digit: number): void {
    const { kind, notes } = at(selected.value);
    const change = kind === "note" ? { notes: digit && notes ^ bit(digit) } : { digit };
    if (digit <= size) correct([selected.value], { ...change, isDoubtful: false });
  }

  /** Accepts the selected cell as it was read, and goes on to the next doubtful one. */
  function confirm(): void {
    batch(() => {
      if (at(selected.value).isDoubtful) correct([selected.value], { isDoubtful: false });
      selected.value = doubtful.value[0] ?? selected.value;
    });
    board.focus();
  }

  const kind = {
    get value() {
      return at(selected.value).kind;
    },
    set value(kind: Content["kind"]) {
      const { digit, notes, isDoubtful } = at(selected.value);
      // A doubtful blank stays in doubt until it has its digit.
      correct([selected.value], {
        kind,
        notes: notes || (digit && bit(digit)),
        isDoubtful: isDoubtful && !digit,
      });
      board.focus();
    },
  };

  function key(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    const typed = digitOfKey(event) ?? digitOfLetter(event, size);
    const digit = /^(Backspace|Delete)$/.test(event.key) ? 0 : typed?.[0];
    const next = moved(size, selected.value, event.key);
    if (digit !== undefined) write(digit);
    else if (event.key === "Enter") confirm();
    else if (next !== undefined) selected.value = next;
    else return false;
    return true;
  }

  const board = new Board({
    tap(cell) {
      selected.value = cell;
    },
    key,
  });

  /** With `drawing`, the puzzle opens in the page's editor. */
  async function take(opening: typeof openForHint, drawing?: Drawable): Promise<void> {
    closeModal();
    const read = await withMarksUnderstood(position.value);
    const unchecked = doubtful.value.map((cell) => cellName(cell, size)).join(", ");
    const remark =
      unchecked && !drawing ? { text: () => t().unchecked(unchecked), error: true } : undefined;
    batch(() => {
      arrive(read, opening(read, file), remark);
      lastOriginal.value = { id: onBoard.value.id, canvas, doubtful: doubtful.value };
      if (drawing) act(startDrawing(drawing));
    });
    playOnOpening.value = opening === openForHint && !drawing;
    scrollTo(0, 0);
  }

  function finding(): TemplateResult {
    const [doubts, found] = [doubtful.value.length, verdict.value?.verdict];
    const gaps = found === "unique" ? [] : [...regionGaps(rules), ...cageGaps(rules)];
    const answer =
      gapSentence(gaps) ||
      (found && (isClassic(rules) ? t().verdicts : t().variantVerdicts)[found]);
    const confirming = at(selected.value).isDoubtful ? t().confirm : t().nextDoubt;
    return html`<div class="finding ${found === "unique" && !doubts ? "" : "warn"}">
      <p aria-live="polite">${answer} ${t().doubts(doubts) || t().howTo}</p>
      ${doubts ? html`<button @click=${confirm}>${confirming}</button>` : nothing}
    </div>`;
  }

  /** What is amiss with the whole reading, each with what can be done about it. */
  function warnings(): TemplateResult {
    const line = (words: string, label?: string, run?: () => void) =>
      html`<div class="finding warn"><p>${words}</p>${label && html`<button @click=${run}>${label}</button>`}</div>`;
    const allClues = () => correct(filledCells(position.value.entries), { kind: "clue" });
    const overrule = () => {
      hasOtherRules.value = false;
    };
    const has = (warning: Reading["warnings"][number]) => reading.warnings.includes(warning);
    return html`${hasOtherRules.value ? line(t().otherRules, t().noOtherRules, overrule) : nothing}
      ${has("unsure-roles") && hasEntries.value ? line(t().unsureRoles, t().allClues, allClues) : nothing}
      ${has("unread-notes") ? line(t().unreadNotes) : nothing}`;
  }

  /** For a reading of more than digits: its kind, a clear view of it, and the ways to the editor. */
  function structure(): unknown {
    if (isClassic(rules) && !isMarked(position.value)) return nothing;
    const opening = isPlayed(position.value) ? openForHint : openForSolution;
    const editor = (part: Drawable) =>
      html`<button class="link" @click=${() => take(opening, part)}>${t().edit[part]}</button>`;
    const views = [
      [true, t().picture],
      [false, t().asRead],
    ] as const;
    return html`<div class="row spread">
      ${segmented(t().shown, views, showsPicture)}
      ${hasOtherRules.value ? nothing : DRAWABLES.filter((part) => rules[part]).map(editor)}
    </div>`;
  }

  function ways(): unknown {
    if (hasOtherRules.value) return nothing;
    const isGame = isPlayed(position.value);
    return html`<div class="pairs">
      <button class=${isGame ? "primary" : ""} @click=${() => take(openForHint)}>${t().hint}</button>
      <button class=${isGame ? "" : "primary"} @click=${() => take(openForSolution)}>${t().solve}</button>
    </div>`;
  }

  return () => {
    const cells = facesOf(position.value, position.value.entries, {
      candidates: position.value.notes,
      cellClass: (cell) => (at(cell).isDoubtful ? "doubtful" : ""),
      cellNote: (cell) => (at(cell).isDoubtful ? t().doubtful : ""),
    });
    board.draw({ geometry, cells, selected: selected.value, label: t().grid });
    const kinds = KINDS.map((name) => [name, t().kinds[name]] as const);
    const digitKey = (digit: number) =>
      html`<button @click=${() => write(digit)}>${symbolOf(digit)}</button>`;
    return html`<div class="stage">
      <div class="read ${showsPicture.value ? "straightened" : ""}">${canvas}${board.element}</div>
      <div class="stack">
        ${isClassic(rules) ? nothing : html`<p class="muted">${t().readAs(kindName(rules))}</p>`}
        ${structure()} ${warnings()} ${finding()}
        <div class="keys" .style=${`--columns: ${Math.ceil((size + 1) / 2)}`} role="group" aria-label=${common().keypad}
          @mousedown=${(event: Event) => event.preventDefault()}>
          ${digitsUpTo(size).map(digitKey)}
          <button class="word" @click=${() => write(0)}>${t().blank}</button>
        </div>
        <div class="row spread">
          ${segmented(t().kind, kinds, kind)}
          <button class="link" @click=${adjust}>${t().adjust}</button>
        </div>
        ${ways()}
      </div>
    </div>`;
  };
}

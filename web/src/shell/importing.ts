/** Ways in for a puzzle: a paste anywhere, a dropped or opened file, the field, the examples. */

import { batch, signal } from "@preact/signals-core";
import { html, type TemplateResult } from "lit-html";
import { live as liveValue } from "lit-html/directives/live.js";
import type { Grid } from "../grid";
import { viewIn } from "../keeping/link";
import { notice, notify } from "../notice";
import { load, viewName } from "../store";
import type { Received } from "../view";
import { receive as read } from "../views/batch";
import { EXAMPLES } from "./examples";
import { isTextField } from "./keyboard";
import { t } from "./messages";
import { view } from "./views";

/** Refused text up to this length goes into the field, where it can be corrected. */
const CORRECTABLE_LENGTH = 5000;

const draft = signal("");
let latest = 0;

const UNREAD: Received = { kind: "refused", why: () => t().unread };

/**
 * Reads a puzzle onto the board (or for `take`), or many into a list.
 * Bad input leaves the board as it was.
 */
export async function receive(source: string | File, take?: (grid: Grid) => void): Promise<void> {
  const turn = ++latest;
  const received = await read(source).catch(() => UNREAD);
  if (turn !== latest) return;
  notice.value = undefined;
  const grid = received.kind === "puzzle" ? received.grid : undefined;
  const taken = !take && received.kind !== "list" && view.value?.takePaste?.(grid, received.answer);
  if (received.kind === "refused" && !taken) {
    if (typeof source === "string" && source.length <= CORRECTABLE_LENGTH) draft.value = source;
    notify({ text: received.why, error: true });
    return;
  }
  draft.value = "";
  if (received.kind === "list") return;
  if (received.kind === "puzzle" && !taken) {
    batch(() => {
      (take ?? load)(received.grid);
      // A pasted link to a game must not open at its solution.
      if (typeof source === "string") viewName.value = viewIn(source) ?? viewName.value;
    });
    if (received.note) notify({ text: received.note });
  }
  // On a phone this puts the system keyboard away and brings the board back.
  if (isTextField(document.activeElement)) (document.activeElement as HTMLElement).blur();
  scrollTo(0, 0);
}

function sourceOf(data: DataTransfer | null): string | File | undefined {
  // Spreadsheets copy a picture of the cells beside their text.
  const text = data?.getData("text/plain");
  const file = data?.files[0];
  return file && !file.type.startsWith("image/") ? file : text || file;
}

export function listenForPuzzles(): void {
  document.addEventListener("paste", (event) => {
    const source = sourceOf(event.clipboardData);
    // A few characters pasted into a field are an edit of that field.
    const isEdit = isTextField(event.target) && typeof source === "string" && source.length < 40;
    if (!source || isEdit) return;
    event.preventDefault();
    void receive(source);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    const source = sourceOf(event.dataTransfer);
    if (source) void receive(source);
  });
}

/** Tall enough to correct a grid in, whether it came in rows or as one long line. */
function rowsFor(text: string): number {
  const lines = text.split("\n").length;
  return Math.min(lines > 1 ? lines : Math.ceil(text.length / 22) || 1, 11);
}

function onInput(event: InputEvent): void {
  const text = (event.target as HTMLTextAreaElement).value;
  // Phone keyboards insert from their clipboard without a paste event.
  const arrivedWhole = text.length - draft.value.length >= 81;
  draft.value = text;
  if (arrivedWhole) void receive(text);
}

function onFile(event: Event): void {
  const picker = event.target as HTMLInputElement;
  const file = picker.files?.[0];
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  if (file) void receive(file);
}

function showExample(name: keyof typeof EXAMPLES): void {
  load(EXAMPLES[name]);
  if (name === "target" && viewName.value === "solve") viewName.value = "target";
  scrollTo(0, 0);
}

export function importer(): TemplateResult {
  const picker = () => document.querySelector<HTMLInputElement>("#file")?.click();
  const names = Object.keys(EXAMPLES) as (keyof typeof EXAMPLES)[];
  return html`<section class="importer">
    <div class="field">
      <textarea
        rows=${rowsFor(draft.value)}
        aria-label=${t().pasteHere}
        placeholder=${t().pasteHere}
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        .value=${liveValue(draft.value)}
        @input=${onInput}
      ></textarea>
      ${
        draft.value
          ? html`<button class="primary" @click=${() => receive(draft.value)}>${t().read}</button>`
          : html`<button @click=${picker}>${t().openFile}</button>`
      }
      <input id="file" type="file" hidden @change=${onFile} />
    </div>
    <div class="examples" role="group" aria-labelledby="examples">
      <span id="examples" class="muted">${t().examples}</span>
      ${names.map(
        (name) =>
          html`<button class="link" @click=${() => showExample(name)}>${t().example[name]}</button>`,
      )}
    </div>
  </section>`;
}

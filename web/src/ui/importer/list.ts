/** The list of many puzzles, a page of rows at a time. */

import { kindName } from "../rules/words";
import "./list.css";
import { html, nothing, type TemplateResult } from "lit-html";
import type { Summary } from "../../engine/records";
import { copyText } from "../../platform/clipboard";
import { download } from "../../platform/files";
import { open } from "../../state/opening";
import { samePuzzle } from "../../state/position";
import { set, start } from "../../state/store";
import { arrive } from "../arrival";
import { ICONS } from "../icons";
import { formatCount } from "../language";
import { notify } from "../notice";
import { sheetsButton } from "../sheets/load";
import type { Stock } from "../sheets/supply";
import type { Collection, Filter, Row } from "./collection";
import { faultWords, remarks, t } from "./messages";
import { mismatch } from "./mismatch";
import { filter, narrow, page, question, show, shown, stopped } from "./session";
import { KINDS, kindOf, type Sheet } from "./sheet";

const PAGE_ROWS = 8;
/** A contest has ten to twenty-five cases, and they should be seen together. */
const PAGE_ROWS_OF_FILES = 25;
const FILTERS: readonly Filter[] = [...KINDS, "agrees", "differs"];

export function list(): unknown {
  const collection = shown.value;
  if (!collection) return nothing;
  void collection.version.value;
  const { sheets, count } = collection;
  const listed = filter.value ? collection.tally(question.value, filter.value) : count;
  const size = sheets.length > 1 ? PAGE_ROWS_OF_FILES : PAGE_ROWS;
  const rows = collection.rows(question.value, filter.value, page.value * size, size);
  const origin = sheets.length > 1 ? t().files(sheets.length) : sheets[0]?.source.name;
  const caption = [origin, t().questions[question.value]].filter(Boolean).join(" · ");
  const note = remarks(collection);
  return html`<section class="batch" aria-labelledby="batch-title">
    <div class="row spread">
      <h2 id="batch-title">${(collection.isRead ? t().title : t().titleSoFar)(count)}</h2>
      <button class="quiet" aria-label=${t().close} @click=${() => show(undefined)}>${ICONS.close}</button>
    </div>
    ${caption ? html`<p class="muted caption">${caption}</p>` : nothing}
    ${note ? html`<p class="muted">${note}</p>` : nothing}
    ${pointer(collection)}
    <div class="row tally" role="group" aria-label=${t().only}>
      ${FILTERS.map((kind) => chip(kind, collection.tally(question.value, kind)))}
    </div>
    <ol>${rows.map((one) => row(one, sheets.length > 1))}</ol>
    ${listed > size ? pager(Math.ceil(listed / size)) : nothing}
    ${footer(collection)}
    ${listed ? sheetsButton(() => stockOf(collection, listed), "link") : nothing}
  </section>`;
}

/** The rows that the filter leaves, under their numbers in the whole list. */
function stockOf(collection: Collection, count: number): Stock {
  const [asked, kept] = [question.value, filter.value];
  const numbered = ({ sheet, row, index }: Row) => ({
    number: index + 1,
    position: sheet.listing.faults.has(row) ? undefined : sheet.position(row),
  });
  return {
    count,
    take: (skipped, most) => collection.rows(asked, kept, skipped, most).map(numbered),
  };
}

/** Points to Target if the expected answers are scores, which Solve cannot check. */
function pointer({ sheets }: Collection): unknown {
  const hasScores = sheets.some((sheet) => sheet.answersTo("solve").agreement === "other");
  if (question.value !== "solve" || !hasScores) return nothing;
  return html`<div class="row spread">
    <p>${t().scoresBeside}</p>
    <button @click=${() => set({ view: "target" })}>${t().toTarget}</button>
  </div>`;
}

function chip(kind: Filter, count: number): unknown {
  if (!count) return nothing;
  const isOn = filter.value === kind;
  return html`<button class=${kind} aria-pressed=${isOn} @click=${() => narrow(isOn ? undefined : kind)}>
    ${t().kinds[kind]} <b>${formatCount(count)}</b>
  </button>`;
}

function row({ sheet, row, index }: Row, isNamed: boolean): TemplateResult {
  const { name } = sheet.source;
  const number = html`<span class="number">${hidden(t().puzzle)} ${formatCount(index + 1)}</span>`;
  const label = isNamed
    ? html`<span class="name">${name}${sheet.listing.count > 1 ? ` #${row + 1}` : ""}</span>`
    : number;
  const fault = sheet.listing.faults.get(row);
  if (fault) {
    return html`<li class="listed fault">${label} <span class="unreadable">${faultWords(fault)}</span></li>`;
  }
  const position = sheet.position(row);
  const wrong = sheet.answersTo(question.value).mismatches.get(row);
  const choose = () => {
    arrive(position, open(position, { file: name }));
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  };
  return html`<li>
    <button class="listed" aria-current=${samePuzzle(position, start.value)} @click=${choose}>
      ${label} <span class="cells" aria-hidden="true" data-cells=${isNamed ? "" : [kindName(position.rules), position.clues].filter(Boolean).join(" ")}></span>
      ${verdict(sheet.answersTo(question.value).summaries[row])} ${agreement(sheet, row)}
    </button>
    ${wrong ? mismatch(wrong, expectedName(sheet)) : nothing}
  </li>`;
}

function verdict(summary: Summary | null | undefined): TemplateResult {
  if (summary === undefined) return html`<span class="muted">${hidden(t().waiting)}…</span>`;
  const kind = kindOf(summary);
  if (kind === "scored") return html`<b>${hidden(t().questions[question.value])} ${summary}</b>`;
  return html`<span class=${kind}>${question.value !== "solve" && kind === "none" ? "-1 · " : ""}${t().kinds[kind]}</span>`;
}

/** As much of the name of the file of answers as tells it from the input. */
function expectedName({ source }: Sheet): string {
  return /(\.out|\.ans)$/i.exec(source.expected?.name ?? "")?.[0] ?? "output";
}

function agreement(sheet: Sheet, row: number): unknown {
  const found = sheet.answersTo(question.value).agreementAt(row);
  return found
    ? html`<span class="agreement ${found}">${t().agreement[found](expectedName(sheet))}</span>`
    : nothing;
}

function hidden(words: string): TemplateResult {
  return html`<span class="visually-hidden">${words}</span>`;
}

function pager(pages: number): TemplateResult {
  const go = (to: number) => {
    page.value = Math.min(Math.max(Math.trunc(to) || 0, 0), pages - 1);
  };
  const onChange = (event: Event) => {
    const field = event.target as HTMLInputElement;
    go(field.valueAsNumber - 1);
    field.valueAsNumber = page.value + 1;
  };
  const step = (label: string, icon: TemplateResult, to: number) =>
    html`<button class="quiet" aria-label=${label} aria-disabled=${to < 0 || to >= pages} @click=${() => go(to)}>${icon}</button>`;
  return html`<div class="row pager">
    ${step(t().previous, ICONS.previous, page.value - 1)}
    <label class="muted">
      ${t().page}
      <input type="number" min="1" max=${pages} .value=${String(page.value + 1)} @change=${onChange} />
      ${t().ofPages(pages)}
    </label>
    ${step(t().next, ICONS.next, page.value + 1)}
  </div>`;
}

/** Progress until every puzzle is answered, and only then the ways to take the answers away. */
function footer(collection: Collection): TemplateResult {
  const { sheets } = collection;
  const asked = question.value;
  if (collection.isAnswered(asked)) {
    const text = () =>
      new Blob(
        sheets.flatMap((sheet) => sheet.answersTo(asked).text),
        { type: "text/plain" },
      );
    const stem =
      (sheets.length === 1 && sheets[0]?.source.name.replace(/\.[^.]*$/, "")) || "answers";
    return html`<div class="row export">
      <button @click=${() => copy(text())}>${t().copy[asked]}</button>
      <button @click=${() => download(text(), `${stem}${asked === "min" ? "-min" : ""}.out`)}>${t().download}</button>
    </div>`;
  }
  const count = collection.sum((sheet) => sheet.answersTo(asked).summaries.length);
  const stop = (isStopped: boolean) => () => {
    stopped.value = isStopped;
  };
  // Continue has a place of its own, so that a double click on Cancel does not land on it.
  return html`<div class="working">
    <span class="muted">${(stopped.value ? t().stoppedAt : t().answered)(count)}</span>
    <progress aria-label=${t().progress} value=${collection.progress(asked)}></progress>
    ${stopped.value ? html`<button class="resume" @click=${stop(false)}>${t().resume}</button>` : nothing}
    <button aria-disabled=${stopped.value} @click=${stop(true)}>${t().cancel}</button>
  </div>`;
}

async function copy(text: Blob): Promise<void> {
  const isCopied = await copyText(text);
  notify({ text: () => (isCopied ? t().copied : t().notCopied), error: !isCopied });
}

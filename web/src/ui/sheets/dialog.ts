/** The dialog in which sheets are chosen and printed. */

import "./dialog.css";
import { signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit-html";
import { formatCount } from "../language";
import { closeModal, showModal } from "../modal";
import type { Notice } from "../notice";
import { type Binding, checkbox, segmented } from "../widgets";
import { Job } from "./job";
import { t } from "./messages";
import { type Layout, PAPERS, PER_PAGE, pagesOf } from "./pages";
import { putSheets } from "./paper";
import { DIFFICULTIES, type Difficulty, type Supply } from "./supply";

/** A browser's preview takes long over more, and so does the printer. */
const MOST_PUZZLES = 200;
const USUAL_COUNT = 12;
/** The countries whose usual paper is Letter. */
const LETTER_LOCALE = /-(US|CA|MX|PH|CL|CO|VE)\b/i;

// These last until the page is left.
const title = signal("");
const difficulty = signal<Difficulty>("easy");
const perPage = signal<Layout["perPage"]>(4);
const paper = signal<Layout["paper"]>(LETTER_LOCALE.test(navigator.language) ? "letter" : "a4");
const withAnswers = signal(true);

function numberField(
  label: string,
  most: number,
  number: Binding<number>,
  after = "",
): TemplateResult {
  const take = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    number.value = Math.min(Math.max(Math.trunc(field.valueAsNumber) || 1, 1), most);
    field.valueAsNumber = number.value;
  };
  return html`<label class="named">${label}
    <input type="number" min="1" max=${most} .value=${String(number.value)} @change=${take} />
    ${after ? html`<span class="muted">${after}</span>` : nothing}
  </label>`;
}

function titleField(): TemplateResult {
  const take = ({ target }: Event) => {
    title.value = (target as HTMLInputElement).value;
  };
  return html`<label class="named">${t().title}
    <input type="text" maxlength="80" placeholder=${t().optional} .value=${title.value} @input=${take} />
  </label>`;
}

function choice<T>(label: string, all: readonly T[], name: (one: T) => string, chosen: Binding<T>) {
  const options = all.map((one) => [one, name(one)] as const);
  return html`<div class="named"><span aria-hidden="true">${label}</span>${segmented(label, options, chosen)}</div>`;
}

export function showSheets(supply: Supply): void {
  const job = new Job(supply);
  const stock = "make" in supply ? undefined : supply.count;
  const [first, wanted] = [signal(1), signal(Math.min(stock ?? USUAL_COUNT, MOST_PUZZLES))];
  const most = () => Math.min((stock ?? Infinity) - first.value + 1, MOST_PUZZLES);
  const count: Binding<number> = {
    get value() {
      return Math.min(wanted.value, most());
    },
    set value(value) {
      wanted.value = value;
    },
  };
  const outcome = signal<Notice | undefined>(undefined);
  const forget = () => {
    outcome.value = undefined;
    putSheets();
  };

  async function printSheets(): Promise<void> {
    forget();
    const order = { first: first.value, count: count.value, difficulty: difficulty.value };
    const puzzles = await job.gather(order);
    if (typeof puzzles === "function") outcome.value = { text: puzzles, error: true };
    if (!Array.isArray(puzzles)) return;
    const pages = pagesOf(puzzles, {
      title: title.value.trim(),
      perPage: perPage.value,
      paper: paper.value,
      withAnswers: withAnswers.value,
    });
    const unanswered = withAnswers.value ? puzzles.filter(({ answer }) => !answer).length : 0;
    const leftOut = order.count - puzzles.length;
    outcome.value = { text: () => t().ready(puzzles.length, pages.length, unanswered, leftOut) };
    putSheets(html`${pages}`);
    print();
  }

  function summary(): string {
    const done = job.progress.value;
    if (done !== undefined) return t().working(done, count.value);
    const pages = Math.ceil(count.value / perPage.value);
    return outcome.value?.text() ?? t().plan(count.value, pages, withAnswers.value);
  }

  function body(): TemplateResult {
    const done = job.progress.value;
    const isWorking = done !== undefined;
    const isLimited = (stock ?? 0) > MOST_PUZZLES || count.value === MOST_PUZZLES;
    return html`<fieldset ?disabled=${isWorking}>
        ${
          stock === undefined
            ? segmented(
                t().difficulty,
                DIFFICULTIES.map((one) => [one, t().standing[one]] as const),
                difficulty,
              )
            : numberField(t().first, stock, first, t().of(formatCount(stock)))
        }
        ${numberField(t().count, most(), count)}
        ${isLimited ? html`<p class="muted">${t().limit(MOST_PUZZLES)}</p>` : nothing}
        ${choice(t().perPage, PER_PAGE, String, perPage)}
        ${choice(t().paper, PAPERS, (one) => t().papers[one], paper)}
        ${titleField()} ${checkbox(t().withAnswers, withAnswers)}
      </fieldset>
      <p class=${outcome.value?.error ? "refused" : "muted"} aria-live=${isWorking ? "off" : "polite"}>${summary()}</p>
      <progress aria-label=${t().progress} max=${count.value} value=${done ?? 0} class=${isWorking ? "" : "idle"}></progress>
      <div class="pairs">
        <button @click=${() => (isWorking ? job.cancel() : closeModal())}>${t().cancel}</button>
        <button class="primary" aria-disabled=${isWorking} @click=${() => isWorking || printSheets()}>${t().print}</button>
      </div>`;
  }

  const choices = [first, wanted, difficulty, perPage, paper, title, withAnswers];
  const stops = choices.map((one) => one.subscribe(forget));
  showModal("sheets", { title: () => t().sheets, body }).addEventListener("close", () => {
    for (const stop of stops) stop();
    job.cancel();
    forget();
  });
}
